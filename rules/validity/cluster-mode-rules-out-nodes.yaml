id: cluster-mode-rules-out-nodes
category: validity
severity: high
summary: A cluster's mode must allow the nodes that Ocean would add.
why: >-
  Ocean cannot connect a GKE cluster in Autopilot mode. AKS refuses public node addresses on a cluster whose outbound
  traffic takes user-defined routes.
fix: Use a GKE cluster in Standard mode. On AKS, switch {input:enableNodePublicIp} off.
levels: mandatory
since: 0.2.0
checks:
  - {check: not_autopilot, types: [gke/oceanImport], path: clusterName}
  - {check: allows_public_nodes, types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: enableNodePublicIp}
examples:
  - type: gke/oceanImport
    beside:
      - {type: "gcp:container/cluster:Cluster", name: auto, inputs: {name: auto, enableAutopilot: true}}
      - {type: "gcp:container/cluster:Cluster", name: standard, inputs: {name: standard}}
    fails: {clusterName: auto}
    path: clusterName
    message: whose enableAutopilot is true
    passes: {clusterName: standard}
