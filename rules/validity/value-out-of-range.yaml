id: value-out-of-range
category: validity
severity: high
summary: A number must lie in the range that Spot and the cloud accept.
why: >-
  The provider checks almost no range. Spot refuses the value at apply, or stores it and then fails every launch.
fix: Use a value within the range.
levels: mandatory
constraints: [range, multiple_of]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 65}}
    passes: {instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 2}}
