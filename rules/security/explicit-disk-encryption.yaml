id: explicit-disk-encryption
category: security
severity: medium
summary: A described EBS volume should say that it is encrypted.
why: >-
  Without encrypted, the volume is in clear text unless its image or the account's default encrypts it, and neither can
  be seen from here. A launch spec is left to no-weaker-node-group.
fix: Set encrypted to true on the volume.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  AWS FSBP: [EC2.3, EC2.7, EC2.181]
  CIS AWS 5.0.0: [5.1.1]
  CIS AWS Compute 1.0.0: [2.2.1]
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
yields_to: [missing-input, disputed-input]
checks:
  - check: required
    path: encrypted
    message: "{path} is not set, so the image and the account decide whether the volume is encrypted. Set it to true."
    remedy: {encrypted: true}
    each:
      - {types: [aws/managedInstance, aws/ocean, ecs/ocean], at: "blockDeviceMappings[].ebs"}
      - {types: [aws/elastigroup], at: "ebsBlockDevices[]"}
examples:
  - type: aws/managedInstance
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50}}]}
    path: blockDeviceMappings[0].ebs.encrypted
    message: Set it to true.
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: true}}]}
  - type: aws/elastigroup
    fails: {ebsBlockDevices: [{volumeSize: 50}]}
    path: ebsBlockDevices[0].encrypted
    passes: {ebsBlockDevices: [{encrypted: false}]}
  - {type: ecs/ocean, passes: {blockDeviceMappings: [{deviceName: /dev/sdb, virtualName: ephemeral0}]}}
  - {type: aws/oceanLaunchSpec, passes: {blockDeviceMappings: [{ebs: {volumeSize: 50}}]}}
  - type: aws/ocean
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp3}}]}
    path: blockDeviceMappings[0].ebs.encrypted
  - type: ecs/ocean
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp3}}]}
    path: blockDeviceMappings[0].ebs.encrypted
