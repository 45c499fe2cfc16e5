id: disk-encryption-required
category: security
severity: high
summary: EBS volumes must not switch encryption off.
why: >-
  An unencrypted volume, and every snapshot of it, can be read by whoever gets a copy. Only an explicit false is
  reported, as the image or the account may encrypt a volume that says nothing. Azure and Google Cloud always encrypt.
fix: Set encrypted to true on the volume.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  AWS FSBP: [EC2.3, EC2.7, EC2.181]
  CIS AWS 5.0.0: [5.1.1]
  CIS AWS Compute 1.0.0: [2.2.1]
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
checks:
  - check: equals
    expected: true
    message: "{path} is {value}, so the volume may hold data in clear text. Set it to true."
    remedy: {encrypted: true}
    each:
      - types: [aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: blockDeviceMappings[].ebs.encrypted
      - types: [aws/elastigroup]
        path: ebsBlockDevices[].encrypted
examples:
  - type: aws/ocean
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: false}}]}
    path: blockDeviceMappings[0].ebs.encrypted
    message: Set it to true.
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: true}}]}
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{ebs: $unknown}, {ebs: {encrypted: false}}]}
    path: blockDeviceMappings[1].ebs.encrypted
    passes: {blockDeviceMappings: [{ebs: {volumeSize: 50}}]}
    undecided: {blockDeviceMappings: $unknown}
  - type: aws/elastigroup
    fails: {ebsBlockDevices: [{encrypted: false}]}
    path: ebsBlockDevices[0].encrypted
    passes: {}
  - type: aws/managedInstance
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50, encrypted: false}}]}
    path: blockDeviceMappings[0].ebs.encrypted
  - type: aws/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50, encrypted: false}}]}
    path: blockDeviceMappings[0].ebs.encrypted
  - type: ecs/ocean
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50, encrypted: false}}]}
    path: blockDeviceMappings[0].ebs.encrypted
  - type: aws/elastigroup
    passes: {ebsBlockDevices: [{deviceName: /dev/xvda, encrypted: true}, {deviceName: /dev/xvdb, volumeSize: 50}]}
