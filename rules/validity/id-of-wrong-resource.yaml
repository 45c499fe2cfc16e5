id: id-of-wrong-resource
category: validity
severity: high
summary: An input that takes an id should not be given that of another kind of resource.
why: >-
  All ids are plain strings, so a mix-up shows only when Spot finds nothing under it. It is advice because a program may
  work out the right id from the other resource.
fix: Pass the id of the kind of resource that the input names.
levels: advisory
checks:
  - check: not_id_of
    types: [spark/oceanVirtualNodeGroup]
    each:
      - path: oceanSparkClusterId
        others: [aws/ocean, gke/oceanImport, azure/oceanNp]
        prefixes: [o, ols, vng]
        note: Pass the id of the Spark cluster.
      - path: virtualNodeGroupId
        others: [aws/ocean, gke/oceanImport, azure/oceanNp, spark/ocean]
        prefixes: [o, osc]
        note: Pass the id of a launch spec or virtual node group.
  - check: not_id_of
    types: [spark/ocean]
    path: oceanClusterId
    prefixes: [osc, ols, vng]
    note: Pass the id of the Ocean cluster.
  - check: not_id_of
    prefixes: [o]
    note: Pass the name that the cluster has in Ocean CD.
    each:
      - {types: [oceancd/rolloutSpec], path: "spotDeployments[].spotDeploymentsClusterId"}
      - {types: [oceancd/verificationProvider], path: "clusterIds[]"}
  - check: not_id_of
    path: oceanId
    note: 'Pass the id of a cluster of this node group''s own kind.'
    each:
      - {types: [aws/oceanLaunchSpec], others: [ecs/ocean, spark/ocean]}
      - {types: [ecs/oceanLaunchSpec], others: [aws/ocean]}
  - check: not_id_of
    types: [aws/suspension]
    path: groupId
    others: [aws/ocean, ecs/ocean]
    note: 'Pass the id of an Elastigroup.'
examples:
  - type: spark/oceanVirtualNodeGroup
    beside: [{type: aws/ocean, name: main}, {type: spark/ocean, name: spark}, {type: aws/oceanLaunchSpec, name: pool}]
    fails: {oceanSparkClusterId: main, virtualNodeGroupId: pool}
    path: oceanSparkClusterId
    passes: {oceanSparkClusterId: spark, virtualNodeGroupId: pool}
  - type: spark/oceanVirtualNodeGroup
    fails: {oceanSparkClusterId: o-1a2b3c4d}
    passes: {oceanSparkClusterId: osc-1a2b3c4d, virtualNodeGroupId: ols-1a2b3c4d}
  - {type: spark/ocean, fails: {oceanClusterId: osc-1a2b3c4d}, passes: {oceanClusterId: o-1a2b3c4d}}
  - {type: aws/oceanLaunchSpec, beside: [{type: ecs/ocean, name: main}], fails: {oceanId: main}, passes: {oceanId: o-1a2b3c4d}}
  - {type: aws/suspension, beside: [{type: aws/ocean, name: main}], fails: {groupId: main}}
  - {type: oceancd/verificationProvider, fails: {clusterIds: [o-1a2b3c4d]}, passes: {clusterIds: [o-shop]}}
