examples:
  - type: aws/managedInstance
    beside: &stack1
      - type: "aws:ec2/securityGroup:SecurityGroup"
        name: open
        inputs: {ingress: [{protocol: tcp, fromPort: 0, toPort: 1024, cidrBlocks: [0.0.0.0/0]}]}
      - type: "aws:ec2/securityGroup:SecurityGroup"
        name: web
        inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [0.0.0.0/0]}]}
    fails: {securityGroupIds: [open]}
    path: securityGroupIds
  - type: aws/ocean
    beside: *stack1
    fails: {securityGroups: [open]}
    path: securityGroups
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {securityGroups: [open]}
    path: securityGroups
  - type: ecs/ocean
    beside: *stack1
    fails: {securityGroupIds: [open]}
    path: securityGroupIds
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {securityGroupIds: [open]}
    path: securityGroupIds
    passes: {}
