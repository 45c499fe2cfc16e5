id: right-sizing-restarts-single-replicas
category: resilience
severity: medium
summary: Right-sizing should not restart workloads that have one replica.
why: Applying a recommendation restarts the pod, and a workload with one replica is down meanwhile.
fix: Set {input:restartReplicas} to "MORE_THAN_ONE_REPLICA".
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: none_of
    types: [index/oceanRightSizingRule]
    path: restartReplicas
    values: [ALL_MANIFEST]
    message: >-
      {path} is {value}, which takes workloads with one replica down to resize them. Set it to "MORE_THAN_ONE_REPLICA".
examples:
  - type: index/oceanRightSizingRule
    fails: {restartReplicas: ALL_MANIFEST}
    path: restartReplicas
    passes: {restartReplicas: NO_RESTART}
