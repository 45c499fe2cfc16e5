id: values-out-of-order
category: validity
severity: high
summary: A minimum must not exceed its maximum, and steps must rise.
why: >-
  Spot refuses them at apply. On several types an omitted maximum is sent as 0, which puts any other capacity above
  it.
fix: Put the values in order.
levels: mandatory
constraints: [ordered, increasing]
examples:
  - type: oceancd/strategy
    fails: {canary: {steps: [{setWeight: 50}, {setWeight: 20}]}}
    passes: {canary: {steps: [{setWeight: 20}, {setWeight: 50}]}}
