examples:
  - type: azure/oceanNpVirtualNodeGroup
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, kubernetesVersion: "1.33"}
      - {type: azure/oceanNp, name: main, inputs: {aksClusterName: shop}}
    fails: {oceanId: main, kubernetesVersion: 1.29.9}
    path: kubernetesVersion
    passes: {oceanId: main, kubernetesVersion: 1.30.9}
  - type: aws/ocean
    beside:
      - {type: "aws:eks/cluster:Cluster", name: eks, inputs: {name: shop, version: "1.33"}}
    fails:
      controllerId: shop
      imageId: "resolve:ssm:/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"
    path: imageId
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:eks/cluster:Cluster", name: eks, inputs: {name: shop, version: "1.33"}}
      - {type: aws/ocean, name: main, inputs: {controllerId: shop}}
    fails:
      oceanId: main
      imageId: "resolve:ssm:/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"
    path: imageId
