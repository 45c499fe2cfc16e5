id: no-weaker-node-group
category: security
severity: medium
summary: A node group must not undo the disk encryption that its cluster asks for.
why: >-
  A node group's own disk settings replace the cluster's, so adding a volume size there can drop the encryption or the
  key without a word. A node group that leaves its disks alone inherits them, and passes.
fix: Repeat the cluster's encryption settings in the node group, or remove the node group's own.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
checks:
  - check: required
    types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
    at: blockDeviceMappings[].ebs
    each:
      - path: encrypted
        when: {"cluster:blockDeviceMappings[].ebs.encrypted": true}
        # A key without encrypted is a mistake of its own, which the constraint tables report.
        unless: {kmsKeyId: set}
        message: "{path} is not set, and this mapping replaces the cluster's encrypted one. Set it to true."
      - path: kmsKeyId
        when: {encrypted: true, "cluster:blockDeviceMappings[].ebs.kmsKeyId": set}
        message: "{path} is not set, so the account's default key replaces the cluster's. Name the key here too."
  - check: forbidden
    types: [aws/oceanLaunchSpec]
    path: rootVolumeSize
    when: {"cluster:blockDeviceMappings[].ebs.encrypted": true}
    unless: {blockDeviceMappings: set}
    message: >-
      {path} is {value}. It cannot ask for the encryption that the cluster's mapping has. Replace it with a mapping that
      sets {input:volumeSize} and encrypted.
  - check: equals
    types: [azure/oceanNpVirtualNodeGroup]
    path: encryptionAtHost
    expected: true
    when: {"cluster:encryptionAtHost": true}
    message: "{path} is {value}, which overrides the cluster's true. Set it to true."
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true}}]}}]
    fails: {oceanId: main, blockDeviceMappings: [{ebs: {volumeSize: 100}}]}
    path: blockDeviceMappings[0].ebs.encrypted
    message: Set it to true.
    passes: {oceanId: main}
    undecided: {oceanId: o-12345678, blockDeviceMappings: [{ebs: {volumeSize: 100}}]}
  - type: aws/oceanLaunchSpec
    beside:
      - {type: aws/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true}}]}}
      - {type: aws/ocean, name: plain}
    fails: {oceanId: main, rootVolumeSize: 100}
    path: rootVolumeSize
    passes: {oceanId: plain, rootVolumeSize: 100}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true, kmsKeyId: alias/shop}}]}}]
    fails: {oceanId: main, blockDeviceMappings: [{ebs: {encrypted: true}}]}
    path: blockDeviceMappings[0].ebs.kmsKeyId
    passes: {oceanId: main, blockDeviceMappings: [{ebs: {encrypted: true, kmsKeyId: alias/web}}]}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main, inputs: {encryptionAtHost: true}}]
    fails: {oceanId: main, encryptionAtHost: false}
    path: encryptionAtHost
    message: Set it to true.
    passes: {oceanId: main}
  - type: aws/oceanLaunchSpec
    beside:
      - {type: aws/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true, kmsKeyId: alias/shop}}]}}
    fails: {oceanId: main, blockDeviceMappings: [{ebs: {encrypted: true}}]}
    path: blockDeviceMappings[0].ebs.kmsKeyId
    passes: {oceanId: main, blockDeviceMappings: [{ebs: {kmsKeyId: alias/shop}}]}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true}}]}}]
    passes: {oceanId: main, rootVolumeSize: 100, blockDeviceMappings: [{ebs: {encrypted: true}}]}
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: ecs/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true}}]}}
      - {type: ecs/ocean, name: plain}
    fails: {oceanId: main, blockDeviceMappings: [{ebs: {volumeSize: 100}}]}
    path: blockDeviceMappings[0].ebs.encrypted
    passes: {oceanId: plain, blockDeviceMappings: [{ebs: {volumeSize: 100}}]}
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: ecs/ocean, name: main, inputs: {blockDeviceMappings: [{ebs: {encrypted: true, kmsKeyId: alias/shop}}]}}
    passes: {oceanId: main, blockDeviceMappings: [{ebs: {encrypted: false}}]}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main}]
    passes: {oceanId: main, encryptionAtHost: false}
