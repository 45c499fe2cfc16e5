id: group-minimums-above-cluster-limit
category: validity
severity: medium
summary: The node groups' minimums together should fit within their cluster's limits.
why: The cluster's limits cap all of its node groups together, so some minimum is never reached.
fix: Raise the cluster's limit, or lower the node groups' minimums.
levels: advisory
since: 0.2.0
checks:
  - check: holds_group_minimums
    each:
      - {types: [aws/ocean, gke/oceanImport], path: maxSize}
      - types: [aws/ocean, azure/oceanNp, gke/oceanImport]
        at: autoscaler.resourceLimits
        each: [{path: maxVcpu}, {path: maxMemoryGib}]
examples:
  - type: gke/oceanImport
    beside:
      - {type: gke/oceanLaunchSpec, name: web, inputs: {oceanId: example, resourceLimits: {minInstanceCount: 8}}}
      - {type: gke/oceanLaunchSpec, name: batch, inputs: {oceanId: example, resourceLimits: {minInstanceCount: 6}}}
    fails: {maxSize: 10}
    path: maxSize
    message: need at least 14 nodes
    passes: {maxSize: 14}
