id: name-used-twice
category: validity
severity: high
summary: Two Ocean CD resources of one kind should not share a name.
why: >-
  Names are unique within an account, so Spot refuses the second. It is advice because two providers in a stack may
  serve different accounts.
fix: Give each resource a name of its own.
levels: advisory
checks:
  - check: unique_in_stack
    each:
      - {types: [oceancd/strategy], path: strategyName}
      - {types: [oceancd/rolloutSpec], path: rolloutSpecName}
      - {types: [oceancd/verificationTemplate, oceancd/verificationProvider], path: name}
examples:
  - type: oceancd/strategy
    beside: [{type: oceancd/strategy, name: earlier, inputs: {strategyName: canary}}]
    fails: {strategyName: canary}
    path: strategyName
    passes: {strategyName: rolling}
    undecided: {strategyName: $unknown}
  - type: oceancd/rolloutSpec
    beside: [{type: oceancd/rolloutSpec, name: earlier, inputs: {rolloutSpecName: web}}]
    fails: {rolloutSpecName: web}
    path: rolloutSpecName
  - type: oceancd/verificationProvider
    beside: [{type: oceancd/verificationProvider, name: earlier, inputs: {name: metrics}}]
    fails: {name: metrics}
    path: name
  - type: oceancd/verificationTemplate
    beside: [{type: oceancd/verificationTemplate, name: earlier, inputs: {name: errors}}]
    fails: {name: errors}
    path: name
