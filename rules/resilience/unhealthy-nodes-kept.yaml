id: unhealthy-nodes-kept
category: resilience
severity: low
summary: An AKS cluster should replace its unhealthy nodes.
why: Unlike Ocean on AWS, Ocean on AKS leaves unhealthy nodes in place unless it is asked to replace them.
fix: Set {input:health.shouldReplaceUnhealthyInstances} to true.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: equals
    types: [azure/oceanNp]
    path: health.shouldReplaceUnhealthyInstances
    expected: true
    omitted: judge
    message: '{path} is {value}, so unhealthy nodes stay in the cluster. Set it to true.'
examples:
  - type: azure/oceanNp
    fails: {}
    path: health.shouldReplaceUnhealthyInstances
    passes: {health: {shouldReplaceUnhealthyInstances: true}}
