id: volume-outlives-instance
category: cost
severity: medium
summary: The volumes of a stateless instance should be deleted with it.
why: >-
  The provider sends an omitted flag as false, whatever the cloud's own default is. Spot replaces instances all the
  time, and each one then leaves a billed volume behind. Groups that persist their disks are exempt.
fix: Set {input:deleteOnTermination} to true, or {input:autoDelete} on Google Cloud.
levels: {essential: disabled, recommended: advisory, strict: advisory}
controls:
  CIS AWS Compute 1.0.0: ["2.12"]
checks:
  - check: equals
    expected: true
    omitted: judge
    message: '{path} is {value}, so each replaced instance leaves a billed volume behind. Set it to true.'
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        at: blockDeviceMappings[].ebs
        path: deleteOnTermination
      - path: deleteOnTermination
        unless: {persistRootDevice: true, persistBlockDevices: true}
        each:
          - {types: [aws/elastigroup], at: "ebsBlockDevices[]"}
          - {types: [aws/managedInstance], at: "blockDeviceMappings[].ebs"}
      - types: [gcp/elastigroup, gke/elastigroup]
        at: disks[]
        path: autoDelete
        unless: {source: set}
examples:
  - type: aws/ocean
    fails: {blockDeviceMappings: [{ebs: {volumeSize: 50}}]}
    path: blockDeviceMappings[0].ebs.deleteOnTermination
    passes: {blockDeviceMappings: [{ebs: {volumeSize: 50, deleteOnTermination: true}}]}
  - {type: aws/oceanLaunchSpec, passes: {blockDeviceMappings: [{virtualName: ephemeral0}]}}
  - type: aws/elastigroup
    fails: {ebsBlockDevices: [{deleteOnTermination: false}]}
    path: ebsBlockDevices[0].deleteOnTermination
    passes: {ebsBlockDevices: [{deleteOnTermination: false}], persistBlockDevices: true}
  - type: gcp/elastigroup
    fails: {disks: [{boot: true}]}
    path: disks[0].autoDelete
    passes: {disks: [{source: shared-data}]}
  - {type: gke/elastigroup, fails: {disks: [{boot: true}]}, path: "disks[0].autoDelete"}
  - type: aws/managedInstance
    fails: {blockDeviceMappings: [{ebs: {deleteOnTermination: false}}]}
    path: blockDeviceMappings[0].ebs.deleteOnTermination
    passes: {persistRootDevice: true, blockDeviceMappings: [{ebs: {deleteOnTermination: false}}]}
  - type: aws/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50}}]}
    path: blockDeviceMappings[0].ebs.deleteOnTermination
  - type: ecs/ocean
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50}}]}
    path: blockDeviceMappings[0].ebs.deleteOnTermination
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50}}]}
    path: blockDeviceMappings[0].ebs.deleteOnTermination
