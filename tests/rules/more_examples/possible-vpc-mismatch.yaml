examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: nodes, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: loose}
    fails: {subnetIds: [a], securityGroupIds: [loose]}
    path: subnetIds
  - type: aws/ocean
    beside: *stack1
    fails: {subnetIds: [a], securityGroups: [loose]}
    path: subnetIds
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {subnetIds: [a], securityGroups: [loose]}
    path: subnetIds
  - type: ecs/ocean
    beside: *stack1
    fails: {subnetIds: [a], securityGroupIds: [loose]}
    path: subnetIds
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {subnetIds: [a], securityGroupIds: [loose]}
    path: subnetIds
    passes: {}
