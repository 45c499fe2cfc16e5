id: roll-on-every-update
category: resilience
severity: medium
summary: A cluster should roll only for changes that need new nodes.
why: Without conditionedRoll, any update replaces every node, even a change of capacity or of a schedule.
fix: Set {input:updatePolicy.conditionedRoll} to true.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: equals
    types: [aws/ocean, ecs/ocean, gke/oceanImport, azure/oceanNp, azure/oceanNpVirtualNodeGroup]
    at: updatePolicy
    path: conditionedRoll
    expected: true
    omitted: judge
    when: {shouldRoll: true}
    message: '{path} is {value}, so every update replaces all nodes, even a change of capacity. Set it to true.'
examples:
  - type: aws/ocean
    fails: {updatePolicy: {shouldRoll: true}}
    path: updatePolicy.conditionedRoll
    passes: {updatePolicy: {shouldRoll: true, conditionedRoll: true}}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {updatePolicy: {shouldRoll: true}}
    path: updatePolicy.conditionedRoll
    passes: {updatePolicy: {shouldRoll: false}}
  - type: ecs/ocean
    fails: {updatePolicy: {shouldRoll: true, conditionedRoll: false}}
    path: updatePolicy.conditionedRoll
  - type: gke/oceanImport
    fails: {updatePolicy: {shouldRoll: true, conditionedRoll: false}}
    path: updatePolicy.conditionedRoll
  - type: azure/oceanNp
    fails: {updatePolicy: {shouldRoll: true, conditionedRoll: false}}
    path: updatePolicy.conditionedRoll
