examples:
  - type: aws/elastigroup
    beside: &stack1
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: c, inputs: {availabilityZone: us-east-1b}}
    fails: {subnetIds: [a, b]}
    path: subnetIds
  - type: ecs/ocean
    beside: *stack1
    fails: {subnetIds: [a, b]}
    path: subnetIds
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: c, inputs: {availabilityZone: us-east-1b}}
      - {type: aws/ocean, name: main}
    fails: {oceanId: main, subnetIds: [a, b]}
    path: subnetIds
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: c, inputs: {availabilityZone: us-east-1b}}
      - {type: ecs/ocean, name: main}
    fails: {oceanId: main, subnetIds: [a, b]}
    path: subnetIds
    passes: {}
