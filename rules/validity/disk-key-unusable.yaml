id: disk-key-unusable
category: validity
severity: high
summary: A volume's KMS key must be an enabled, symmetric encryption key.
why: EBS takes no other kind. The launch is accepted, and the instance is then terminated.
fix: Use a key with the default {input:customerMasterKeySpec} and {input:keyUsage}.
levels: mandatory
since: 0.2.0
checks:
  - check: keys_fit_ebs
    each:
      - {types: [aws/elastigroup], path: ebsBlockDevices}
      - types: [aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: blockDeviceMappings
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:kms/key:Key", name: signing, inputs: {customerMasterKeySpec: RSA_2048}}
      - {type: "aws:kms/key:Key", name: disks}
    fails: {ebsBlockDevices: [{kmsKeyId: signing}]}
    path: ebsBlockDevices
    message: whose customerMasterKeySpec is "RSA_2048"
    passes: {ebsBlockDevices: [{kmsKeyId: disks}]}
