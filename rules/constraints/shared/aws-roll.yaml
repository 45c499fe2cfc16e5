rows:
  - at: updatePolicy
    each:
      - {check: range, path: rollConfig.batchSizePercentage, min: 0, max: 100, source: spec}
      - check: required
        path: rollConfig
        when: {shouldRoll: true}
        rule: provider-crash
        source: provider
        note: >-
          Without it the provider crashes at apply on each update that rolls, after saving the change. Give it a
          {input:batchSizePercentage}, or turn {input:shouldRoll} off.
