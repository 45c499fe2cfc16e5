id: health-check-of-wrong-balancer
category: resilience
severity: high
summary: A health check should read the kind of load balancer that the group has.
why: >-
  The ELB check reads only classic balancers, and the TARGET_GROUP check only target groups. With the wrong one,
  instances that fail the balancer's check are not replaced.
fix: Use "TARGET_GROUP" with target groups and "ELB" with classic balancers.
levels: {essential: disabled, recommended: advisory, strict: advisory}
controls:
  AWS FSBP: [AutoScaling.1]
  NIST 800-53 r5: [CA-7, CP-2(2), SI-2]
checks:
  - check: none_of
    path: healthCheckType
    values: [ELB]
    message: >-
      {path} is {value}, which reads only classic balancers, but there are only target groups. Set it to "TARGET_GROUP".
    each:
      - types: [aws/elastigroup]
        when: {targetGroupArns: set, elasticLoadBalancers: unset}
        each: [{path: healthCheckType}, {path: updatePolicy.rollConfig.healthCheckType}]
      - types: [aws/managedInstance]
        when: {"loadBalancers[].type": TARGET_GROUP}
        unless: {"loadBalancers[].type": CLASSIC}
  - check: none_of
    path: healthCheckType
    values: [TARGET_GROUP]
    message: '{path} is {value}, but there are only classic balancers. Set it to "ELB".'
    each:
      - types: [aws/elastigroup]
        when: {elasticLoadBalancers: set, targetGroupArns: unset, itfs: unset}
        each: [{path: healthCheckType}, {path: updatePolicy.rollConfig.healthCheckType}]
      - types: [aws/managedInstance]
        when: {"loadBalancers[].type": CLASSIC}
        unless: {"loadBalancers[].type": TARGET_GROUP}
  - check: none_of
    types: [index/elastigroupAzureV3, index/statefulNodeAzure]
    path: health.healthCheckTypes[]
    values: [applicationGateway]
    when: {loadBalancers: set}
    unless: {"loadBalancers[].type": applicationGateway}
    message: '{path} is {value}, but none of the {input:loadBalancers} is an application gateway. Use "vmState".'
examples:
  - type: aws/elastigroup
    fails: {healthCheckType: ELB, targetGroupArns: [web]}
    path: healthCheckType
    passes: {healthCheckType: ELB, targetGroupArns: [web], elasticLoadBalancers: [old]}
  - type: aws/elastigroup
    fails: {elasticLoadBalancers: [old], updatePolicy: {rollConfig: {healthCheckType: TARGET_GROUP}}}
    path: updatePolicy.rollConfig.healthCheckType
  - type: aws/managedInstance
    fails: {healthCheckType: ELB, loadBalancers: [{type: TARGET_GROUP}]}
    path: healthCheckType
    passes: {healthCheckType: ELB, loadBalancers: [{type: CLASSIC}]}
  - type: index/elastigroupAzureV3
    fails: {health: {healthCheckTypes: [applicationGateway]}, loadBalancers: [{type: loadBalancer}]}
    path: health.healthCheckTypes[0]
    passes: {health: {healthCheckTypes: [applicationGateway]}, loadBalancers: [{type: applicationGateway}]}
  - type: index/statefulNodeAzure
    fails: {loadBalancers: [{type: loadBalancer}], health: {healthCheckTypes: [vmState, applicationGateway]}}
    path: health.healthCheckTypes[1]
