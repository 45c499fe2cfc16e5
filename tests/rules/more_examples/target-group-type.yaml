examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:lb/targetGroup:TargetGroup", name: pods, inputs: {targetType: ip}}
      - {type: "aws:lb/targetGroup:TargetGroup", name: nodes, inputs: {targetType: instance}}
    fails: {loadBalancers: [{type: TARGET_GROUP, arn: pods}]}
    path: loadBalancers
  - type: aws/ocean
    beside: *stack1
    fails: {loadBalancers: [{type: TARGET_GROUP, arn: pods}]}
    path: loadBalancers
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {loadBalancers: [{type: TARGET_GROUP, arn: pods}]}
    path: loadBalancers
  - type: aws/ocean
    beside: *stack1
    fails: {attachLoadBalancers: [{type: TARGET_GROUP, arn: pods}]}
    path: attachLoadBalancers
    passes: {}
