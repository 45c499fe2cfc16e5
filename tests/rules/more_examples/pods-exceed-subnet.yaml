examples:
  - type: azure/oceanNpVirtualNodeGroup
    beside: &stack1
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, networkProfile: {networkPlugin: azure}}
      - {type: "azure:network/subnet:Subnet", name: small, inputs: {addressPrefixes: [10.0.8.0/25]}}
      - {type: azure/oceanNp, name: main, inputs: {aksClusterName: shop, vnetSubnetIds: [small], maxPodsPerNode: 30}}
      - {type: "azure:network/subnet:Subnet", name: tiny, inputs: {addressPrefixes: [10.0.9.0/28]}}
    fails: {oceanId: main, maxPodsPerNode: 250}
    path: maxPodsPerNode
  - type: azure/oceanNpVirtualNodeGroup
    beside: *stack1
    fails: {oceanId: main, vnetSubnetIds: [tiny]}
    path: vnetSubnetIds
  - type: azure/oceanNpVirtualNodeGroup
    beside: *stack1
    fails: {oceanId: main, minCount: 4}
    path: minCount
    passes: {oceanId: main, minCount: 3}
  - type: azure/oceanNpVirtualNodeGroup
    beside:
      - type: "azure-native:containerservice:ManagedCluster"
        name: aks
        inputs: {resourceName: shop, networkProfile: {networkPlugin: azure}}
      - {type: "azure-native:network:Subnet", name: tiny, inputs: {addressPrefix: 10.0.9.0/28}}
      - {type: azure/oceanNp, name: main, inputs: {aksClusterName: shop, vnetSubnetIds: [tiny], maxPodsPerNode: 30}}
    fails: {oceanId: main, maxCount: 3}
    path: maxCount
    passes: {oceanId: main, maxCount: 3, podSubnetIds: [pods]}
