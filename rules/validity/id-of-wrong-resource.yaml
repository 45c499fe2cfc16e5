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
    each:
      # Once these ids are known, the constraint tables tell them apart by their prefixes.
      - types: [spark/oceanVirtualNodeGroup]
        only_unknown: true
        each:
          - path: oceanSparkClusterId
            others: [aws/ocean, gke/oceanImport, azure/oceanNp]
            note: Pass the id of the Spark cluster.
          - path: virtualNodeGroupId
            others: [aws/ocean, gke/oceanImport, azure/oceanNp, spark/ocean]
            note: Pass the id of a launch spec or virtual node group.
      - path: oceanId
        note: Pass the id of a cluster of this launch spec's own kind.
        each:
          - {types: [aws/oceanLaunchSpec], others: [ecs/ocean]}
          - {types: [ecs/oceanLaunchSpec], others: [aws/ocean]}
      - types: [aws/suspension]
        path: groupId
        others: [aws/ocean, ecs/ocean]
        note: Pass the id of an Elastigroup.
  - check: matches
    pattern: "(?s)(?!o-[0-9a-f]{8}$).*"
    expect: the name that the cluster has in Ocean CD, not its Ocean id
    each:
      - {types: [oceancd/rolloutSpec], path: "spotDeployments[].spotDeploymentsClusterId"}
      - {types: [oceancd/verificationProvider], path: "clusterIds[]"}
examples:
  - type: spark/oceanVirtualNodeGroup
    passes: {oceanSparkClusterId: osc-1a2b3c4d, virtualNodeGroupId: ols-1a2b3c4d}
    undecided: {oceanSparkClusterId: $unknown}
  - type: aws/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main}]
    fails: {oceanId: main}
    path: oceanId
    passes: {oceanId: o-1a2b3c4d}
  - {type: aws/suspension, beside: [{type: aws/ocean, name: main}], fails: {groupId: main}, path: groupId}
  - type: oceancd/verificationProvider
    fails: {clusterIds: [o-1a2b3c4d]}
    path: clusterIds[0]
    passes: {clusterIds: [o-shop]}
  - {type: ecs/oceanLaunchSpec, beside: [{type: aws/ocean, name: main}], fails: {oceanId: main}, path: oceanId}
  - type: oceancd/rolloutSpec
    fails: {spotDeployments: [{spotDeploymentsClusterId: o-1a2b3c4d}]}
    path: spotDeployments[0].spotDeploymentsClusterId
