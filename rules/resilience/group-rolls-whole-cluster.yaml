id: group-rolls-whole-cluster
category: resilience
severity: medium
summary: An AKS node group's roll should name what it rolls.
why: The provider does not fill in the group's own id, so a roll with no scope asks Spot to roll the whole cluster.
fix: Set {input:vngIds}, {input:nodePoolNames} or {input:nodeNames} in {input:updatePolicy.rollConfig}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: any_of
    types: [azure/oceanNpVirtualNodeGroup]
    at: updatePolicy.rollConfig
    paths: [vngIds, nodePoolNames, nodeNames]
    when: {/updatePolicy.shouldRoll: true}
    message: '{path} is {value}, so an update of this group rolls the whole cluster. List the group''s id there.'
examples:
  - type: azure/oceanNpVirtualNodeGroup
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 20}}}
    path: updatePolicy.rollConfig.vngIds
    passes: {updatePolicy: {shouldRoll: true, rollConfig: {nodePoolNames: [web]}}}
