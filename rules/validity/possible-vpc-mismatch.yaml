id: possible-vpc-mismatch
category: validity
severity: medium
summary: Subnets and security groups should take their VPC from the same place.
why: >-
  An id that is written out may be that of the default VPC, or of a VPC of this stack. If it is not, EC2 refuses every
  launch.
fix: Give them all the same {input:vpcId}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: in_one_vpc
    doubtful: true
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
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: loose}
    fails: {subnetIds: [a], securityGroups: [loose]}
    path: subnetIds
    passes: {subnetIds: [a], securityGroups: [nodes]}
