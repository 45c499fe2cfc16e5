id: invalid-value
category: validity
severity: high
summary: An input must hold one of the values that Spot accepts.
why: >-
  Every enum is plain text in the provider, so a typo fails only at apply. This rule reports a near miss of a known
  value, and a value known to be refused. Any other may be new, and is left to unrecognized-value.
fix: Use one of the accepted values.
levels: mandatory
constraints: [enum, one_of, none_of, equals, keys_none_of, subset]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {instanceMetadataOptions: {httpTokens: requird}}
    passes: {instanceMetadataOptions: {httpTokens: required}}
