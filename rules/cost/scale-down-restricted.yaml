id: scale-down-restricted
category: cost
severity: low
summary: A node group should let Ocean consolidate its nodes.
why: With restrictScaleDown, a node stays as long as one pod or task runs on it, however idle it is.
fix: >-
  Remove {input:restrictScaleDown}, and label only the workloads that must not move with
  spotinst.io/restrict-scale-down.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: forbidden
    types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec, gke/oceanLaunchSpec, azure/oceanNpVirtualNodeGroup]
    path: restrictScaleDown
    message: >-
      {path} is {value}, so only empty nodes are ever removed. Set it to false, and protect single workloads by label.
examples:
  - type: aws/oceanLaunchSpec
    fails: {restrictScaleDown: true}
    path: restrictScaleDown
    passes: {restrictScaleDown: false}
  - {type: ecs/oceanLaunchSpec, fails: {restrictScaleDown: true}, path: restrictScaleDown}
  - {type: gke/oceanLaunchSpec, fails: {restrictScaleDown: true}, path: restrictScaleDown}
  - {type: azure/oceanNpVirtualNodeGroup, fails: {restrictScaleDown: true}, path: restrictScaleDown}
