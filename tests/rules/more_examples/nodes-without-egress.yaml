examples:
  - type: aws/elastigroup
    beside: &stack1
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: closed}
      - type: "aws:ec2/securityGroup:SecurityGroup"
        name: outbound
        inputs: {egress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: [0.0.0.0/0]}]}
    fails: {securityGroups: [closed]}
    path: securityGroups
  - type: aws/managedInstance
    beside: *stack1
    fails: {securityGroupIds: [closed]}
    path: securityGroupIds
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {securityGroups: [closed]}
    path: securityGroups
  - type: ecs/ocean
    beside: *stack1
    fails: {securityGroupIds: [closed]}
    path: securityGroupIds
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {securityGroupIds: [closed]}
    path: securityGroupIds
    passes: {}
