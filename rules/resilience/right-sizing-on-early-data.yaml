id: right-sizing-on-early-data
category: resilience
severity: low
summary: Right-sizing should wait for enough data.
why: A preliminary recommendation rests on less than four days of use, and may shrink a workload below its weekly peak.
fix: Set {input:excludePreliminaryRecommendations} to true.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: equals
    types: [index/oceanRightSizingRule]
    path: excludePreliminaryRecommendations
    expected: true
    omitted: judge
    message: '{path} is {value}, so advice built on less than four days of data may be applied. Set it to true.'
examples:
  - type: index/oceanRightSizingRule
    fails: {}
    path: excludePreliminaryRecommendations
    passes: {excludePreliminaryRecommendations: true}
