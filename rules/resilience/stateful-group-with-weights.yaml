id: stateful-group-with-weights
category: resilience
severity: low
summary: A stateful Elastigroup should count its capacity in instances.
why: >-
  With weights, the number of instances depends on the types that Spot picks, while each stateful instance has data of
  its own. Spot advises against the pair.
fix: Set {input:capacityUnit} to "instance".
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [conflicting-inputs]
checks:
  - check: none_of
    types: [aws/elastigroup]
    path: capacityUnit
    values: [weight]
    message: '{path} is {value} on a stateful group, so its number of instances is not fixed. Set it to "instance".'
    each:
      - when: {persistRootDevice: true}
      - when: {persistBlockDevices: true}
      - when: {persistPrivateIp: true}
examples:
  - type: aws/elastigroup
    fails: {capacityUnit: weight, persistRootDevice: true}
    path: capacityUnit
    passes: {capacityUnit: weight}
