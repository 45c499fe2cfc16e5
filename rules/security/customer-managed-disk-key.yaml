id: customer-managed-disk-key
category: security
severity: low
summary: Encrypted EBS volumes should name their KMS key.
why: >-
  Without one the account's default key is used. Unless that was changed it is managed by AWS, so its policy cannot be
  narrowed and access cannot be revoked.
fix: Set {input:kmsKeyId} to a key of your own, and let the EC2 Spot service-linked role use it.
levels: {essential: disabled, recommended: disabled, strict: advisory}
controls:
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
checks:
  - check: required
    path: kmsKeyId
    message: "{path} is not set, so the account's default key encrypts the volume. Name a key of your own."
    each:
      - {types: [aws/managedInstance, aws/ocean, ecs/ocean], at: "blockDeviceMappings[].ebs", when: {encrypted: true}}
      - {types: [aws/elastigroup], at: "ebsBlockDevices[]", when: {encrypted: true}}
examples:
  - type: aws/ocean
    fails: {blockDeviceMappings: [{ebs: {encrypted: true}}]}
    path: blockDeviceMappings[0].ebs.kmsKeyId
    passes: {blockDeviceMappings: [{ebs: {encrypted: true, kmsKeyId: alias/shop}}]}
  - type: aws/elastigroup
    fails: {ebsBlockDevices: [{encrypted: true}]}
    path: ebsBlockDevices[0].kmsKeyId
    passes: {ebsBlockDevices: [{volumeSize: 50}]}
  - type: aws/managedInstance
    fails: {blockDeviceMappings: [{ebs: {encrypted: true}}]}
    path: blockDeviceMappings[0].ebs.kmsKeyId
  - type: ecs/ocean
    fails: {blockDeviceMappings: [{ebs: {encrypted: true}}]}
    path: blockDeviceMappings[0].ebs.kmsKeyId
