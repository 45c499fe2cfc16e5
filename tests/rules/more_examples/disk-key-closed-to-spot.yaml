examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:kms/key:Key", name: closed}
      - {type: "aws:kms/key:Key", name: granted}
      - type: "aws:kms/grant:Grant"
        name: spot
        inputs: {keyId: granted, granteePrincipal: "arn:aws:iam::111122223333:role/AWSServiceRoleForEC2Spot"}
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: closed}}]}
    path: blockDeviceMappings
  - type: aws/ocean
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: closed}}]}
    path: blockDeviceMappings
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: closed}}]}
    path: blockDeviceMappings
  - type: ecs/ocean
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: closed}}]}
    path: blockDeviceMappings
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {blockDeviceMappings: [{ebs: {kmsKeyId: closed}}]}
    path: blockDeviceMappings
    passes: {}
