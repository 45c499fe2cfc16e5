id: commitments-overridden
category: cost
severity: medium
summary: A node group should not undo its cluster's use of savings plans and reservations.
why: >-
  The provider sends false for the commitments flag of every launch spec that has a strategies block, and of every AKS
  node group, unless it is set. The cluster's true is then not inherited, and paid-for capacity idles.
fix: Set the commitments flag to true on the node group too.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: equals
    expected: true
    message: '{path} is {value}, which is also its default, and overrides the cluster''s true. Set it to true.'
    each:
      - types: [aws/oceanLaunchSpec]
        path: strategies[].utilizeCommitments
        when: {"cluster:utilizeCommitments": true}
      - types: [azure/oceanNpVirtualNodeGroup]
        path: shouldUtilizeCommitments
        when: {"cluster:shouldUtilizeCommitments": true}
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {utilizeCommitments: true}}]
    fails: {oceanId: main, strategies: [{spotPercentage: 50}]}
    path: strategies[0].utilizeCommitments
    passes: {oceanId: main}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: committed, inputs: {shouldUtilizeCommitments: true}}, {type: azure/oceanNp, name: plain}]
    fails: {oceanId: committed}
    path: shouldUtilizeCommitments
    passes: {oceanId: plain}
