id: misspelt-reference
category: validity
severity: medium
summary: A reference by name should not just miss a resource of the same stack.
why: >-
  Ocean CD links its parts by name, and nothing checks the link until a rollout runs. A name that the stack lacks may
  exist elsewhere, so only a near miss is reported, or the name in the program of a template whose name is generated.
fix: Pass the other resource's name {term:output} in place of a literal.
levels: advisory
checks:
  - check: names_resource
    each:
      - types: [oceancd/rolloutSpec]
        each:
          - {path: strategy.strategyName, target: oceancd/strategy, key: strategyName}
          - {path: "spotDeployments[].spotDeploymentsClusterId", target: oceancd/verificationProvider, key: clusterIds}
      - types: [oceancd/strategy]
        target: oceancd/verificationTemplate
        key: name
        each:
          - path: canary.steps[].verification.templateNames[]
          - path: canary.backgroundVerification.templateNames[]
          - path: rolling.steps[].verification.templateNames[]
examples:
  - type: oceancd/rolloutSpec
    beside: [{type: oceancd/strategy, name: slow, inputs: {strategyName: canary-eu}}]
    fails: {strategy: {strategyName: canray-eu}}
    path: strategy.strategyName
    passes: {strategy: {strategyName: canary-us}}
  - type: oceancd/rolloutSpec
    beside: [{type: oceancd/verificationProvider, name: metrics, inputs: {clusterIds: [shop-prod-1]}}]
    fails: {spotDeployments: [{spotDeploymentsClusterId: Shop_prod_1}]}
    path: spotDeployments[0].spotDeploymentsClusterId
    passes: {spotDeployments: [{spotDeploymentsClusterId: shop-prod-2}]}
  - type: oceancd/strategy
    beside: [{type: oceancd/verificationTemplate, name: errors}]
    fails: {canary: {steps: [{verification: {templateNames: [errors]}}]}}
    path: canary.steps[0].verification.templateNames[0]
    passes: {canary: {steps: [{verification: {templateNames: [errors-1a2b3c4]}}]}}
  - type: oceancd/strategy
    beside:
      - {type: oceancd/verificationTemplate, name: first, inputs: {name: latency}}
      - {type: oceancd/verificationTemplate, name: second, inputs: {name: $unknown}}
    undecided: {rolling: {steps: [{verification: {templateNames: [latancy]}}]}}
