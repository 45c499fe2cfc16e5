id: too-few-pods-in-pool
since: 0.2.0
category: validity
severity: medium
summary: An AKS node pool should have room for 30 pods.
why: >-
  AKS takes fewer than 30 pods for each node only if the pool's nodes together hold 30. It is advice because Spot
  decides how a group's nodes are split into pools.
fix: Raise {input:maxPodsPerNode} or {input:maxCount}.
levels: advisory
checks:
  - check: aks_pool_holds_pods
    paths: [maxPodsPerNode, maxCount]
    each:
      - {types: [azure/oceanNp]}
      - {types: [azure/oceanNpVirtualNodeGroup], inherited: ["cluster:maxPodsPerNode", "cluster:maxCount"]}
examples:
  - type: azure/oceanNp
    fails: {maxPodsPerNode: 10, maxCount: 2}
    path: maxPodsPerNode
    passes: {maxPodsPerNode: 10, maxCount: 3}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main, inputs: {maxPodsPerNode: 12, maxCount: 20}}]
    fails: {oceanId: main, maxCount: 2}
    path: maxCount
    passes: {oceanId: main, maxCount: 1, maxPodsPerNode: 30}
