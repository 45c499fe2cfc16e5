examples:
  - type: azure/oceanNpVirtualNodeGroup
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, networkProfile: {networkPlugin: azure}}
      - {type: "azure:network/subnet:Subnet", name: small, inputs: {addressPrefixes: [10.0.8.0/25]}}
      - {type: azure/oceanNp, name: main, inputs: {aksClusterName: shop, vnetSubnetIds: [small], maxPodsPerNode: 30}}
      - {type: "azure:network/subnet:Subnet", name: tiny, inputs: {addressPrefixes: [10.0.9.0/28]}}
    fails: {oceanId: main, maxCount: 4}
    path: maxCount
    passes: {}
