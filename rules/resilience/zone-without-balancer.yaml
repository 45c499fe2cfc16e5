id: zone-without-balancer
category: resilience
severity: medium
summary: A load balancer should have a subnet in every zone of its nodes.
why: Nodes in the other zones get no traffic, and a health check on the load balancer replaces them again and again.
fix: Give the load balancer a subnet in each of the nodes' zones.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: balancer_covers_zones
    every_zone: true
    each:
      - {types: [aws/elastigroup], path: targetGroupArns}
      - {types: [aws/elastigroup], path: elasticLoadBalancers}
      - {types: [aws/managedInstance, aws/ocean, aws/oceanLaunchSpec], path: loadBalancers}
      - {types: [aws/ocean], path: attachLoadBalancers}
      - {types: [aws/oceanLaunchSpec], path: subnetIds}
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1b}}
      - {type: "aws:elb/loadBalancer:LoadBalancer", name: front, inputs: {subnets: [a]}}
    fails: {subnetIds: [a, b], elasticLoadBalancers: [front]}
    path: elasticLoadBalancers
    passes: {subnetIds: [a], elasticLoadBalancers: [front]}
