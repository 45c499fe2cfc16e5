id: balancer-in-other-zones
category: validity
severity: high
summary: A load balancer must share a zone with its nodes.
why: A load balancer sends no traffic to a zone in which it has no subnet, so every node is out of service.
fix: Give the load balancer a subnet in each of the nodes' zones. It need not be the nodes' own subnet.
levels: mandatory
since: 0.2.0
checks:
  - check: balancer_covers_zones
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
    fails: {subnetIds: [b], elasticLoadBalancers: [front]}
    path: elasticLoadBalancers
    message: no subnet in any of the nodes' zones
    passes: {subnetIds: [a], elasticLoadBalancers: [front]}
