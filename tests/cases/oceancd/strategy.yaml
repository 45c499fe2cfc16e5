# Spot no longer publishes Ocean CD's sources. These are those of openapi at cb502f3413 and help at e9b228ef4b.
resource:
  strategyName: slow-canary
  canary:
    steps:  # The provider crashes on a step that lacks any of these three blocks.
      - setWeight: 20
        pause: {duration: 5m}
        setCanaryScale: {}
        setHeaderRoute: {headerRouteName: beta, matches: [{headerName: X-Beta, headerValue: {exact: "1"}}]}
      - setWeight: 100
        pause: {duration: 1h}
        setCanaryScale: {}
        setHeaderRoute: {headerRouteName: staff, matches: [{headerName: X-Staff, headerValue: {exact: "1"}}]}
defaults:
  canary.steps[].setCanaryScale.replicas: -1
  canary.steps[].setCanaryScale.weight: -1
  canary.steps[].setWeight: -1
boundaries:
  - input: strategyName
    valid: [{$repeat: a, times: 63}]
    invalid: ["", {$repeat: a, times: 64}]
    source: help:src/docs/ocean-cd/getting-started/rollout-entities/canary-strategy.md
  - input: rolling
    invalid: [{steps: [{pause: {duration: 5m}}]}]
    reported_at: canary
    source: provider:docs/resources/oceancd_strategy.md
  - input: canary
    advised: [null]
    source: openapi:api/services/ocean/cd/schemas/oceanCDStrategy.yaml

  # Canary
  - input: canary.steps
    invalid: [[]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDStrategyCanary.yaml
  - input: canary.steps[].setWeight
    valid: [-1, 0, 99]
    invalid: [-2, 100, 101]
    source: help:src/docs/ocean-cd/getting-started/rollout-entities/canary-strategy.md
  - input: canary.steps
    invalid: [[{setWeight: 101}], [{setWeight: 50}, {setWeight: 20}]]
    source: help:src/docs/ocean-cd/getting-started/rollout-entities/canary-strategy.md
  # The spec states no limits for these.
  - input: canary.steps[].setCanaryScale
    valid: [{weight: 0}, {weight: 100}, {replicas: 0}]
    advised: [{weight: 101}, {replicas: -2}]
    source: openapi:api/services/ocean/cd/schemas/oceanCDStrategyCanaryStepScale.yaml
  - input: canary.steps[].pause.duration
    valid: [30s, 5m, 1h]
    invalid: [5 minutes]
    source: help:src/docs/ocean-cd/getting-started/rollout-entities/canary-strategy.md
  - input: canary.backgroundVerification.templateNames
    valid: [[errors]]
    invalid: [[]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDBackgroundVerification.yaml
  - input: canary.steps[].verification.templateNames
    valid: [[errors]]
    invalid: [[]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDStrategyStepVerification.yaml
  - input: canary.steps[].setHeaderRoute.matches[].headerValue
    valid: [{exact: a}, {prefix: a}, {regex: a.*}]
    invalid: [{}, {exact: a, prefix: a}, {exact: a, regex: a.*}, {prefix: a, regex: a.*}]
    source: openapi:api/services/ocean/cd/schemas/oceanCDStrategyCanaryStepHeaderMatchValue.yaml

  # Rolling
  - input: rolling.steps
    with: {canary: null}
    valid: [[{pause: {duration: 5m}, verification: {templateNames: [errors]}}]]
    invalid: [[], [{pause: {duration: 5 minutes}}], [{pause: {duration: 5m}, verification: {templateNames: []}}]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDStrategyRolling.yaml
