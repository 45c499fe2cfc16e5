id: health-check-without-balancer
category: resilience
severity: low
summary: A group with a load balancer's health check should have a load balancer.
why: The check has nothing to read, unless a deployment tool attaches a balancer later.
fix: Attach the balancer, or set {input:healthCheckType} to "EC2".
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: none_of
    path: healthCheckType
    values: [ELB, TARGET_GROUP]
    message: '{path} is {value}, but no load balancer is attached. Attach one, or set it to "EC2".'
    each:
      - types: [aws/elastigroup]
        unless: {targetGroupArns: set, elasticLoadBalancers: set, itfs: set, integrationCodedeploy: set, integrationBeanstalk: set}
      - {types: [aws/managedInstance], unless: {loadBalancers: set}}
examples:
  - type: aws/elastigroup
    fails: {healthCheckType: ELB}
    path: healthCheckType
    passes: {healthCheckType: TARGET_GROUP, itfs: [{weightStrategy: vcpu}]}
  - type: aws/managedInstance
    fails: {healthCheckType: TARGET_GROUP}
    path: healthCheckType
    passes: {healthCheckType: ELB, loadBalancers: [{type: CLASSIC}]}
