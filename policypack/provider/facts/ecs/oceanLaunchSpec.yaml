inherits: true
defaults:
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  strategies[].spotPercentage: -1
negative_is_unset:
  - blockDeviceMappings[].ebs.dynamicVolumeSize.baseSize
  - blockDeviceMappings[].ebs.dynamicVolumeSize.sizePerResourceUnit
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.volumeSize
zero_is_unset:
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.volumeSize
sensitive:
  - userData
