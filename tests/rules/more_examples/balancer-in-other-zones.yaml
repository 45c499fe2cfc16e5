examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1b}}
      - {type: "aws:lb/targetGroup:TargetGroup", name: web}
      - {type: "aws:lb/loadBalancer:LoadBalancer", name: front, inputs: {subnets: [a]}}
      - type: "aws:lb/listener:Listener"
        name: http
        inputs: {loadBalancerArn: front, defaultActions: [{targetGroupArn: web}]}
    fails: {subnetIds: [b], targetGroupArns: [web]}
    path: targetGroupArns
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1b}}
      - {type: "aws:elb/loadBalancer:LoadBalancer", name: front, inputs: {subnets: [a]}}
    fails: {subnetIds: [b], loadBalancers: [{type: CLASSIC, name: front}]}
    path: loadBalancers
  - type: aws/ocean
    beside: *stack1
    fails: {subnetIds: [b], loadBalancers: [{type: CLASSIC, name: front}]}
    path: loadBalancers
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {subnetIds: [b], loadBalancers: [{type: CLASSIC, name: front}]}
    path: loadBalancers
  - type: aws/ocean
    beside: *stack1
    fails: {subnetIds: [b], attachLoadBalancers: [{type: CLASSIC, name: front}]}
    path: attachLoadBalancers
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1b}}
      - {type: "aws:elb/loadBalancer:LoadBalancer", name: front, inputs: {subnets: [a]}}
      - {type: aws/ocean, name: main, inputs: {subnetIds: [a], loadBalancers: [{name: front}]}}
    fails: {oceanId: main, subnetIds: [b]}
    path: subnetIds
    passes: {}
