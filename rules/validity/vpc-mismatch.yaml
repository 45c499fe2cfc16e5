id: vpc-mismatch
category: validity
severity: high
summary: Subnets, security groups and target groups must be in one VPC.
why: >-
  EC2 refuses to launch an instance whose security group is in another VPC than its subnet, and a target group takes
  only instances of its own VPC. A security group with no vpcId is made in the account's default VPC.
fix: Give them all the same {input:vpcId}.
levels: mandatory
since: 0.2.0
checks:
  - check: in_one_vpc
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: subnetIds
      - {types: [aws/elastigroup], path: availabilityZones}
      - {types: [aws/oceanLaunchSpec], path: securityGroups}
      - {types: [ecs/oceanLaunchSpec], path: securityGroupIds}
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: nodes, inputs: {vpcId: vpc-1}}
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: tools, inputs: {vpcId: vpc-2}}
    fails: {subnetIds: [a], securityGroups: [tools]}
    path: subnetIds
    message: are in different VPCs
    passes: {subnetIds: [a], securityGroups: [nodes]}
