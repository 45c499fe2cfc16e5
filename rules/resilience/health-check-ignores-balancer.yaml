id: health-check-ignores-balancer
category: resilience
severity: medium
summary: A group behind a load balancer should use the balancer's health check.
why: The EC2 check sees only whether the machine runs, so an instance whose application is dead stays in the group.
fix: Set {input:healthCheckType} to "TARGET_GROUP", or to "ELB" for a classic balancer.
levels: {essential: disabled, recommended: advisory, strict: advisory}
controls:
  AWS FSBP: [AutoScaling.1]
  NIST 800-53 r5: [CA-7, CP-2(2), SI-2]
checks:
  - check: forbidden
    message: >-
      {path} is set, but {input:healthCheckType} does not read the balancer, so instances that it finds dead are kept.
      Set {input:healthCheckType} to "TARGET_GROUP", or to "ELB" for a classic balancer.
    when: {healthCheckType: {matches: "(?i)^(?:EC2|NONE)?$"}}
    each:
      - types: [aws/elastigroup]
        when: {integrationEcs: unset, integrationKubernetes: unset}
        each:
          - path: targetGroupArns
          - {path: elasticLoadBalancers, when: {targetGroupArns: unset}}
      - {types: [aws/managedInstance], path: loadBalancers}
examples:
  - type: aws/elastigroup
    fails: {targetGroupArns: [web]}
    path: targetGroupArns
    passes: {targetGroupArns: [web], healthCheckType: TARGET_GROUP}
  - type: aws/elastigroup
    fails: {elasticLoadBalancers: [old], healthCheckType: EC2}
    path: elasticLoadBalancers
    passes: {healthCheckType: EC2}
  - {type: aws/elastigroup, passes: {targetGroupArns: [web], healthCheckType: K8S_NODE}}
  - type: aws/managedInstance
    fails: {loadBalancers: [{type: TARGET_GROUP}]}
    path: loadBalancers
    passes: {loadBalancers: []}
