# The roll after an update of an Ocean cluster or launch spec. The provider reads rollConfig only with shouldRoll.
rows:
  - {check: range, at: updatePolicy, path: rollConfig.batchSizePercentage, min: 0, max: 100, when: {shouldRoll: true}, source: spec}
  - include: roll-without-config
