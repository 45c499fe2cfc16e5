examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:kms/key:Key", name: signing, inputs: {customerMasterKeySpec: RSA_2048}}
      - {type: "aws:kms/key:Key", name: disks}
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: signing}}]}
    path: blockDeviceMappings
  - type: aws/ocean
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: signing}}]}
    path: blockDeviceMappings
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: signing}}]}
    path: blockDeviceMappings
  - type: ecs/ocean
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: signing}}]}
    path: blockDeviceMappings
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: signing}}]}
    path: blockDeviceMappings
    passes: {}
