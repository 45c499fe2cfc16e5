rows:
  - include: aws-scaling-policy
  - check: required
    path: adjustment
    when: {actionType: [adjustment, percentageAdjustment]}
    rule: disputed-input  # A published module leaves it out.
    source: spec
    note: It says by how much to scale.
  - check: none_of
    path: threshold
    values: [0]
    rule: ignored-input
    source: provider
    message: "{path} is 0, which the provider does not send. Use a small number such as 0.01."
