id: possible-cluster-name-mismatch
category: validity
severity: medium
summary: A cluster's name should be the one that the stack gives it.
why: >-
  A cluster with no name input gets a random suffix, so its name in the program finds nothing. It is advice because the
  name may be that of a cluster in another stack.
fix: Use the cluster's name {term:output}, or give the cluster that name.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: joins_own_cluster
    doubtful: true
    path: userData
    each:
      - {types: [aws/ocean, aws/oceanLaunchSpec], relation: eksCluster}
      - {types: [ecs/ocean, ecs/oceanLaunchSpec], relation: ecsCluster}
  - check: names_own_neighbour
    each:
      - {types: [ecs/ocean], path: clusterName, relation: ecsCluster}
      - {types: [aws/elastigroup], path: integrationEcs.clusterName, relation: ecsCluster}
      - {types: [gke/oceanImport], path: clusterName, relation: gkeCluster}
      - {types: [azure/oceanNp], path: aksClusterName, relation: aksCluster}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:eks/cluster:Cluster", name: shop}
    fails: {controllerId: $from(shop), userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: userData
    passes: {controllerId: $from(shop), userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop-1a2b3c4"}
