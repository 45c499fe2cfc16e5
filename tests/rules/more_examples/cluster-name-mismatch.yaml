examples:
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:eks/cluster:Cluster", name: shop, inputs: {name: shop-prod}}
      - {type: aws/ocean, name: main, inputs: {controllerId: $from(shop)}}
    fails: {oceanId: main, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: userData
  - type: ecs/ocean
    beside:
      - {type: "aws:ecs/cluster:Cluster", name: shop, inputs: {name: shop-prod}}
    fails: {clusterName: $from(shop), userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
    path: userData
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: "aws:ecs/cluster:Cluster", name: shop, inputs: {name: shop-prod}}
      - {type: ecs/ocean, name: main, inputs: {clusterName: $from(shop)}}
    fails: {oceanId: main, userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
    path: userData
    passes: {}
