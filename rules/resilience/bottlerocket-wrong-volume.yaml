id: bottlerocket-wrong-volume
since: 0.2.0
category: resilience
severity: medium
summary: On Bottlerocket, the data volume should be enlarged, not the root volume.
why: >-
  Images and pods live on /dev/xvdb, which has 20 GiB unless it is mapped. The space added to /dev/xvda is paid for and
  never used.
fix: Give /dev/xvdb the size in {input:blockDeviceMappings}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: grows_data_volume
    types: [aws/oceanLaunchSpec, aws/ocean]
    each: [{path: rootVolumeSize}, {path: blockDeviceMappings}]
examples:
  - type: aws/oceanLaunchSpec
    fails:
      rootVolumeSize: 100
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\n"
    path: rootVolumeSize
    passes:
      blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: 100}}]
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\n"
  - type: aws/ocean
    fails:
      rootVolumeSize: 100
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\n"
    path: rootVolumeSize
