id: target-group-type
category: validity
severity: high
summary: A target group must be of the type that takes instances.
why: Spot registers instances by id. A target group of the type ip, lambda or alb takes no such target.
fix: Set the target group's {input:targetType} to "instance", or remove it from the Spot resource.
levels: mandatory
since: 0.2.0
checks:
  - check: takes_instances
    each:
      - {types: [aws/elastigroup], path: targetGroupArns}
      - {types: [aws/managedInstance, aws/ocean, aws/oceanLaunchSpec], path: loadBalancers}
      - {types: [aws/ocean], path: attachLoadBalancers}
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:lb/targetGroup:TargetGroup", name: pods, inputs: {targetType: ip}}
      - {type: "aws:lb/targetGroup:TargetGroup", name: nodes, inputs: {targetType: instance}}
    fails: {targetGroupArns: [pods]}
    path: targetGroupArns
    message: whose targetType is "ip"
    passes: {targetGroupArns: [nodes]}
