id: verification-argument-missing
category: validity
severity: medium
summary: Each argument of a verification template should be declared and get a value.
why: >-
  A template argument with no value must come from the rollout spec. If it does not, the deploy succeeds and the
  verification breaks at the next rollout.
fix: Add the argument to the rollout spec's {input:strategy.args}, or give it a value in the template's args.
levels: advisory
checks:
  - check: supplies_arguments
    types: [oceancd/rolloutSpec]
    path: strategy.strategyName
    names: strategy.args[].argName
  - check: declared_arguments
    types: [oceancd/verificationTemplate]
    names: /args[].argName
    at: metrics[].providers[]
    each:
      - path: prometheus.prometheusQuery
      - path: datadog.datadogQuery
      - path: newRelic.newRelicQuery
      - path: web.url
      - path: web.body
      - path: web.webHeaders[].webHeaderValue
examples:
  - type: oceancd/rolloutSpec
    beside:
      - type: oceancd/strategy
        name: slow
        inputs: {strategyName: slow, canary: {backgroundVerification: {templateNames: [errors]}}}
      - type: oceancd/verificationTemplate
        name: errors
        inputs: {name: errors, args: [{argName: service}, {argName: window, value: 5m}]}
    fails: {strategy: {strategyName: slow}}
    path: strategy.strategyName
    passes: {strategy: {strategyName: slow, args: [{argName: service, argValue: shop}]}}
    undecided: {strategy: {strategyName: elsewhere}}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{prometheus: {prometheusQuery: "up{job='{{args.job}}'}"}}]}]}
    path: metrics[0].providers[0].prometheus.prometheusQuery
    passes: {args: [{argName: job}], metrics: [{providers: [{prometheus: {prometheusQuery: "up{job='{{args.job}}'}"}}]}]}
