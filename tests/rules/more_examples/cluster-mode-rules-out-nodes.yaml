examples:
  - type: azure/oceanNp
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, networkProfile: {outboundType: userDefinedRouting}}
    fails: {aksClusterName: shop, enableNodePublicIp: true}
    path: enableNodePublicIp
    passes: {aksClusterName: shop, enableNodePublicIp: false}
  - type: azure/oceanNpVirtualNodeGroup
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, networkProfile: {outboundType: userDefinedRouting}}
      - {type: azure/oceanNp, name: main, inputs: {aksClusterName: shop}}
    fails: {oceanId: main, enableNodePublicIp: true}
    path: enableNodePublicIp
