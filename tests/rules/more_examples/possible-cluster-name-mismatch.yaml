examples:
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:eks/cluster:Cluster", name: shop}
      - {type: aws/ocean, name: main, inputs: {controllerId: $from(shop)}}
    fails: {oceanId: main, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: userData
  - type: ecs/ocean
    beside:
      - {type: "aws:ecs/cluster:Cluster", name: shop}
    fails: {clusterName: $from(shop), userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
    path: userData
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: "aws:ecs/cluster:Cluster", name: shop}
      - {type: ecs/ocean, name: main, inputs: {clusterName: $from(shop)}}
    fails: {oceanId: main, userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
    path: userData
  - type: aws/elastigroup
    beside:
      - {type: "aws:ecs/cluster:Cluster", name: ecs, inputs: {name: shop-prod}}
    fails: {integrationEcs: {clusterName: shop}}
    path: integrationEcs.clusterName
  - type: gke/oceanImport
    beside:
      - {type: "gcp:container/cluster:Cluster", name: gke, inputs: {name: shop-prod}}
    fails: {clusterName: shop}
    path: clusterName
    passes: {clusterName: shop-prod}
  - type: azure/oceanNp
    beside:
      - {type: "azure:containerservice/kubernetesCluster:KubernetesCluster", name: aks, inputs: {name: shop-prod}}
    fails: {aksClusterName: shop}
    path: aksClusterName
