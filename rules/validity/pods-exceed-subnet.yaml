id: pods-exceed-subnet
category: validity
severity: high
summary: An AKS subnet must have addresses for the smallest pool and its pods.
why: >-
  On flat Azure CNI, a node takes an address for each of its pods when it starts. Overlay networks, kubenet and pod
  subnets are not judged.
fix: Use a larger subnet, or lower {input:maxPodsPerNode}.
levels: mandatory
since: 0.2.0
checks:
  - check: pods_fit_subnets
    each:
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: maxPodsPerNode}
      - {types: [azure/oceanNpVirtualNodeGroup], each: [{path: vnetSubnetIds}, {path: minCount}, {path: maxCount}]}
examples:
  - type: azure/oceanNp
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, networkProfile: {networkPlugin: azure}}
      - {type: "azure:network/subnet:Subnet", name: small, inputs: {addressPrefixes: [10.0.8.0/25]}}
    fails: {aksClusterName: shop, vnetSubnetIds: [small], maxPodsPerNode: 250}
    path: maxPodsPerNode
    message: has addresses for 0 of 1 nodes
    passes: {aksClusterName: shop, vnetSubnetIds: [small], maxPodsPerNode: 30}
