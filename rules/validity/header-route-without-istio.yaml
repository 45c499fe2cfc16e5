id: header-route-without-istio
category: validity
severity: medium
summary: A rollout whose strategy routes by header should use Istio.
why: Ocean CD can route by header only through Istio, so the step cannot work with another traffic manager or with none.
fix: Set {input:traffic.istio} on the rollout spec, or use a strategy without header routes.
levels: advisory
checks:
  - check: no_header_routes
    types: [oceancd/rolloutSpec]
    path: strategy.strategyName
    unless: {traffic.istio: set}
    note: 'That needs Istio. Set {input:traffic.istio}, or use another strategy.'
examples:
  - type: oceancd/rolloutSpec
    beside:
      - type: oceancd/strategy
        name: beta
        inputs: {strategyName: beta, canary: {steps: [{setHeaderRoute: {matches: [{headerName: x-beta}]}}]}}
    fails: {strategy: {strategyName: beta}, traffic: {nginx: {stableIngress: shop}}}
    path: strategy.strategyName
    passes: {strategy: {strategyName: beta}, traffic: {istio: {virtualServices: [{virtualServiceName: shop}]}}}
  - type: oceancd/rolloutSpec
    beside: [{type: oceancd/strategy, name: plain, inputs: {strategyName: plain, canary: {steps: [{setWeight: 10}]}}}]
    passes: {strategy: {strategyName: plain}}
