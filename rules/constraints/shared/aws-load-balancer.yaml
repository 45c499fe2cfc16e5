# One item of a list of load balancers.
rows:
  - source: spec
    each:
      - {check: enum, path: type, values: [CLASSIC, TARGET_GROUP]}
      - {check: required, path: name, when: {type: CLASSIC}, note: A classic balancer is found by its name.}
      - {check: required, path: arn, when: {type: TARGET_GROUP}, note: A target group is found by its ARN.}
