id: autoscaler-disabled
category: resilience
severity: medium
summary: An Ocean cluster's autoscaler should be on.
why: Without it, pending pods and tasks get no new nodes, and idle nodes are never removed.
fix: Set the autoscaler's switch to true.
levels: {essential: disabled, recommended: disabled, strict: advisory}
yields_to: [cluster-may-not-wake]
checks:
  - check: equals
    expected: true
    message: '{path} is {value}, so pending workloads get no new nodes. Set it to true.'
    each:
      - {types: [aws/ocean, azure/oceanNp], path: autoscaler.autoscaleIsEnabled}
      - {types: [ecs/ocean, gke/oceanImport], path: autoscaler.isEnabled}
examples:
  - type: aws/ocean
    fails: {autoscaler: {autoscaleIsEnabled: false}}
    path: autoscaler.autoscaleIsEnabled
    passes: {autoscaler: {}}
  - {type: azure/oceanNp, fails: {autoscaler: {autoscaleIsEnabled: false}}, path: autoscaler.autoscaleIsEnabled}
  - {type: ecs/ocean, fails: {autoscaler: {isEnabled: false}}, path: autoscaler.isEnabled}
  - {type: gke/oceanImport, fails: {autoscaler: {isEnabled: false}}, path: autoscaler.isEnabled}
