id: rollout-promotes-on-failure
category: resilience
severity: high
summary: A rollout should not promote a version that failed its verification.
why: With "promote", a failed verification sends the new version to all traffic.
fix: Set {input:failurePolicy.action} to "abort" or "pause".
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: none_of
    types: [oceancd/rolloutSpec]
    path: failurePolicy.action
    values: [promote]
    message: '{path} is {value}, which ships a version that failed its verification. Set it to "abort" or "pause".'
examples:
  - type: oceancd/rolloutSpec
    fails: {failurePolicy: {action: promote}}
    path: failurePolicy.action
    passes: {failurePolicy: {action: abort}}
