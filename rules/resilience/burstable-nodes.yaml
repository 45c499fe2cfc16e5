id: burstable-nodes
category: resilience
severity: low
summary: An AKS node group should not ask for burstable VMs.
why: A B-series VM slows to a fraction of its size once its credits are spent, and the pods on it then fail.
fix: Remove the B series from {input:filters.series}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: forbidden
    types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
    path: filters.series[]
    when: {"filters.series[]": {matches: "(?i)^b[a-z]{0,4}[ _]?(?:v[0-9])?$"}}
    message: '{path} is {value}, a burstable series whose pods starve once its credits are spent. Remove it.'
examples:
  - type: azure/oceanNpVirtualNodeGroup
    fails: {filters: {series: [D v3, Bs]}}
    path: filters.series[1]
    passes: {filters: {series: [D v3], excludeSeries: [Bs]}}
  - {type: azure/oceanNp, fails: {filters: {series: [Bsv2]}}, path: "filters.series[0]"}
