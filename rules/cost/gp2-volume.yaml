id: gp2-volume
category: cost
severity: low
summary: Volumes should be gp3 rather than gp2.
why: A GiB of gp3 costs about a fifth less, and comes with 3,000 IOPS at any size.
fix: Set {input:volumeType} to gp3. For a volume above 170 GiB, set throughput and iops to match what gp2 gave it.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [conflicting-inputs, invalid-value]
checks:
  - check: none_of
    values: [gp2]
    path: volumeType
    message: '{path} is {value}, which costs about a quarter more than gp3. Set it to "gp3".'
    each:
      - {types: [aws/elastigroup], at: "ebsBlockDevices[]"}
      - types: [aws/ocean, aws/oceanLaunchSpec, aws/managedInstance, ecs/ocean, ecs/oceanLaunchSpec]
        at: blockDeviceMappings[].ebs
examples:
  - type: aws/elastigroup
    fails: {ebsBlockDevices: [{volumeType: GP2}]}
    path: ebsBlockDevices[0].volumeType
    passes: {ebsBlockDevices: [{volumeSize: 50}]}
  - type: ecs/ocean
    fails: {blockDeviceMappings: [{ebs: {volumeType: gp2}}]}
    path: blockDeviceMappings[0].ebs.volumeType
  - type: aws/managedInstance
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp2}}]}
    path: blockDeviceMappings[0].ebs.volumeType
  - type: aws/ocean
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp2}}]}
    path: blockDeviceMappings[0].ebs.volumeType
  - type: aws/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp2}}]}
    path: blockDeviceMappings[0].ebs.volumeType
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp2}}]}
    path: blockDeviceMappings[0].ebs.volumeType
