rows:
  - check: required
    at: updatePolicy
    path: rollConfig
    when: {shouldRoll: true}
    rule: provider-crash
    source: provider
    message: "{path} is {value}, though {input:shouldRoll} is true."
    note: >-
      The provider crashes on the first update that rolls, after saving the change. Add it, with a
      {input:batchSizePercentage}.
