id: name-used-twice
category: validity
severity: high
summary: Two resources should not share a name that must be unique in a Spot account.
why: >-
  Spot refuses the second Ocean CD entity of one kind and name, and the second cluster with one controller id. It is
  advice because two providers in a stack may serve different accounts.
fix: Give each resource a name of its own.
levels: advisory
checks:
  - check: unique_in_stack
    each:
      - {types: [oceancd/strategy], path: strategyName}
      - {types: [oceancd/rolloutSpec], path: rolloutSpecName}
      - {types: [oceancd/verificationTemplate, oceancd/verificationProvider], path: name}
      - {types: [aws/ocean], path: controllerId}
      - {types: [azure/oceanNp, gke/oceanImport], path: controllerClusterId}
examples:
  - type: oceancd/strategy
    beside: [{type: oceancd/strategy, name: earlier, inputs: {strategyName: canary}}]
    fails: {strategyName: canary}
    passes: {strategyName: rolling}
  - type: aws/ocean
    beside: [{type: aws/ocean, name: blue, inputs: {controllerId: shop}}]
    fails: {controllerId: shop}
    undecided: {controllerId: $unknown}
