examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: nodes, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: tools, inputs: {vpcId: vpc-2}}
    fails: {subnetIds: [a], securityGroupIds: [tools]}
    path: subnetIds
  - type: aws/ocean
    beside: *stack1
    fails: {subnetIds: [a], securityGroups: [tools]}
    path: subnetIds
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {subnetIds: [a], securityGroups: [tools]}
    path: subnetIds
  - type: ecs/ocean
    beside: *stack1
    fails: {subnetIds: [a], securityGroupIds: [tools]}
    path: subnetIds
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {subnetIds: [a], securityGroupIds: [tools]}
    path: subnetIds
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: nodes, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: tools, inputs: {vpcId: vpc-2}}
      - {type: aws/ocean, name: main, inputs: {subnetIds: [a]}}
    fails: {oceanId: main, securityGroups: [tools]}
    path: securityGroups
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: nodes, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: tools, inputs: {vpcId: vpc-2}}
      - {type: ecs/ocean, name: main, inputs: {subnetIds: [a]}}
    fails: {oceanId: main, securityGroupIds: [tools]}
    path: securityGroupIds
  - type: aws/elastigroup
    beside: *stack1
    fails: {availabilityZones: ["us-east-1a:a"], securityGroups: [tools]}
    path: availabilityZones
    passes: {}
