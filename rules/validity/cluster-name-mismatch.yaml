id: cluster-name-mismatch
category: validity
severity: high
summary: User data must name the cluster that the Spot resource is built for.
why: >-
  A node that gives another name never joins it. The cluster is the one whose outputs the user data, the controller id
  or the cluster name is computed from.
fix: Put the cluster's name {term:output} into the user data.
levels: mandatory
since: 0.2.0
checks:
  - check: joins_own_cluster
    path: userData
    each:
      - {types: [aws/ocean, aws/oceanLaunchSpec], relation: eksCluster}
      - {types: [ecs/ocean, ecs/oceanLaunchSpec], relation: ecsCluster}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:eks/cluster:Cluster", name: shop, inputs: {name: shop-prod}}
    fails: {controllerId: $from(shop), userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: userData
    message: Use its name, "shop-prod".
    passes: {controllerId: $from(shop), userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop-prod"}
