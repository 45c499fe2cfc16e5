# One item of a list of load balancers on Ocean.
rows:
  - include: aws-load-balancer
  - {check: exclusive, paths: [name, arn], rule: disputed-input, source: spec}
