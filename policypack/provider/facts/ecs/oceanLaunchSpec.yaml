inherits: true
defaults:
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  strategies[].spotPercentage: -1
zero_is_unset:
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.volumeSize
sensitive:
  - userData
