id: wrong-type
category: validity
severity: medium
summary: A value has a type that the provider cannot convert.
why: >-
  No other rule can read such a value, and the provider will refuse it. It is advice because a newer release may have
  changed the type.
fix: Write a value of the type that the input takes.
levels: advisory
checks:
  - {types: ["*"], check: readable_inputs}
examples:
  - type: aws/ocean
    fails: {subnetIds: subnet-0a1b2c3d}
    passes: {subnetIds: [subnet-0a1b2c3d], spotPercentage: "80"}
