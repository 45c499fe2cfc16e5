id: disk-mapping-required
category: security
severity: medium
summary: AWS instances must describe their disks, so that encryption can be enforced.
why: >-
  With no mapping the root disk follows the image and the account's default. rootVolumeSize cannot ask for encryption.
  A template-only cluster passes when each of its launch specs maps an encrypted volume.
fix: Map the root device with encrypted set to true, and move any {input:rootVolumeSize} into that mapping.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  AWS FSBP: [EC2.3, EC2.7, EC2.181]
  CIS AWS 5.0.0: [5.1.1]
  CIS AWS Compute 1.0.0: [2.2.1]
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
checks:
  - check: given_or_overridden
    path: blockDeviceMappings
    message: "{path} is {value}, so nothing enforces encryption of the root disk. Map it with encrypted set to true."
    each:
      - {types: [aws/elastigroup], path: ebsBlockDevices}
      - types: [aws/managedInstance]
      - types: [aws/ocean, ecs/ocean]
        each:
          - unless: {useAsTemplateOnly: true}
          - {when: {useAsTemplateOnly: true}, groups: "groups:blockDeviceMappings[].ebs.encrypted"}
examples:
  - type: aws/elastigroup
    fails: {}
    path: ebsBlockDevices
    message: Map it with encrypted set to true.
    passes: {ebsBlockDevices: [{deviceName: /dev/xvda, encrypted: true}]}
  - type: aws/managedInstance
    fails: {blockDeviceMappings: []}
    path: blockDeviceMappings
    undecided: {blockDeviceMappings: $unknown}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, blockDeviceMappings: [{ebs: {encrypted: true}}]}}]
    fails: {rootVolumeSize: 50}
    path: blockDeviceMappings
    passes: {useAsTemplateOnly: true}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example, blockDeviceMappings: [{ebs: {}}]}}]
    fails: {useAsTemplateOnly: true}
    path: blockDeviceMappings
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true}
    path: blockDeviceMappings
  - type: ecs/ocean
    fails: {}
    path: blockDeviceMappings
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: true}}]}
