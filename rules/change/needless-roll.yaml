id: needless-roll
category: change
severity: high
summary: An update should not replace running nodes when none of its edits needs new ones.
why: >-
  With shouldRoll on, a new description, size or tag replaces every node. So does a list in a new order, or a new choice
  in a list. A conditioned roll leaves out most such edits, but not all, and Elastigroups and launch specs have none.
fix: >-
  Set {input:updatePolicy.conditionedRoll} to true where the type has it, or set {input:updatePolicy.shouldRoll} to
  false for this deploy.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: roll_is_needed
    types: [aws/elastigroup, aws/ocean, aws/oceanLaunchSpec, azure/oceanNp, azure/oceanNpVirtualNodeGroup, ecs/ocean,
      gke/oceanImport, gke/oceanLaunchSpec]
examples:
  - type: aws/elastigroup
    before: {description: Web}
    fails: {description: Shop, updatePolicy: {shouldRoll: true}}
    path: description
    message: replaces every instance, although no edit needs new ones
    passes: {description: Shop, imageId: ami-2, updatePolicy: {shouldRoll: true}}
    undecided: {description: Shop, imageId: $unknown, updatePolicy: {shouldRoll: true}}
  - {type: aws/elastigroup, before: {}, passes: {updatePolicy: {shouldRoll: true}}}
  - type: aws/ocean
    before: {maxSize: 10}
    fails: {maxSize: 20, updatePolicy: {shouldRoll: true}}
    path: maxSize
    message: Set updatePolicy.conditionedRoll to true
    passes: {maxSize: 20, updatePolicy: {shouldRoll: true, conditionedRoll: true}}
  - type: aws/ocean
    before: {tags: []}
    fails: {tags: [{key: team, value: shop}], updatePolicy: {shouldRoll: true, conditionedRoll: true}}
    path: tags
    message: Set updatePolicy.autoApplyTags to true
    passes:
      tags: [{key: team, value: shop}]
      updatePolicy: {shouldRoll: true, conditionedRoll: true, autoApplyTags: true}
  - type: aws/ocean
    before: {subnetIds: [a, b]}
    fails: {subnetIds: [b, a], updatePolicy: {shouldRoll: true, conditionedRoll: true}}
    path: subnetIds
    passes: {subnetIds: [a, c], updatePolicy: {shouldRoll: true, conditionedRoll: true}}
  - type: ecs/ocean
    before: {whitelists: [m5.large]}
    fails: {whitelists: [m5.large, m6i.large], updatePolicy: {shouldRoll: true, conditionedRoll: true}}
    path: whitelists
    passes: {whitelists: [m6i.large], updatePolicy: {shouldRoll: true, conditionedRoll: true}}
  - type: aws/oceanLaunchSpec
    before: {userData: echo}
    fails: {userData: echo, updatePolicy: {shouldRoll: true}}
    path: updatePolicy
    message: counts userData as changed in every update
  - type: azure/oceanNp
    before: {labels: {team: a}}
    fails: {labels: {team: b}, updatePolicy: {shouldRoll: true, conditionedRoll: true}}
    path: labels
  - type: azure/oceanNpVirtualNodeGroup
    before: {osDiskSizeGb: 64}
    fails: {osDiskSizeGb: 128, updatePolicy: {shouldRoll: true, conditionedRoll: true}}
    path: osDiskSizeGb
    message: rolls the whole cluster and not just this group
    passes: {osDiskSizeGb: 128, updatePolicy: {shouldRoll: true, rollConfig: {vngIds: [vng-1]}}}
  - type: gke/oceanImport
    before: {maxSize: 10}
    fails: {maxSize: 20, updatePolicy: {shouldRoll: true}}
    path: maxSize
  - {type: gke/oceanLaunchSpec, before: {name: web}, fails: {name: shop, updatePolicy: {shouldRoll: true}}, path: name}
