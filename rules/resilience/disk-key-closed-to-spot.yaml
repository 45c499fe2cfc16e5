id: disk-key-closed-to-spot
category: resilience
severity: high
summary: A volume's KMS key should let EC2's role for spot instances use it.
why: >-
  A spot instance's volumes are made by the role AWSServiceRoleForEC2Spot, which the default key policy does not admit.
  It is advice because a grant can be made elsewhere.
fix: Add AWSServiceRoleForEC2Spot and Spot's own role to the key's users, in its policy or by grants.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: keys_admit_spot
    each:
      - {types: [aws/elastigroup], path: ebsBlockDevices}
      - types: [aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: blockDeviceMappings
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:kms/key:Key", name: closed}
      - {type: "aws:kms/key:Key", name: granted}
      - type: "aws:kms/grant:Grant"
        name: spot
        inputs: {keyId: granted, granteePrincipal: "arn:aws:iam::111122223333:role/AWSServiceRoleForEC2Spot"}
    fails: {ebsBlockDevices: [{kmsKeyId: closed}]}
    path: ebsBlockDevices
    passes: {ebsBlockDevices: [{kmsKeyId: granted}]}
