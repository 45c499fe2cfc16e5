id: subnet-limits-scaling
category: resilience
severity: medium
summary: An AKS subnet should have addresses for the largest pool and its pods.
why: >-
  On flat Azure CNI, a node takes an address for each of its pods when it starts, so the pool stops growing before it
  reaches its maximum.
fix: Use a larger subnet, or lower {input:maxPodsPerNode} or {input:maxCount}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: pods_fit_subnets
    at_maximum: true
    types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
    each: [{path: maxPodsPerNode}, {path: vnetSubnetIds}, {path: minCount}, {path: maxCount}]
examples:
  - type: azure/oceanNp
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, networkProfile: {networkPlugin: azure}}
      - {type: "azure:network/subnet:Subnet", name: small, inputs: {addressPrefixes: [10.0.8.0/25]}}
    fails: {aksClusterName: shop, vnetSubnetIds: [small], maxPodsPerNode: 30, maxCount: 4}
    path: maxPodsPerNode
    passes: {aksClusterName: shop, vnetSubnetIds: [small], maxPodsPerNode: 30, maxCount: 3}
