id: two-rolls-at-once
category: change
severity: high
summary: One deploy should start at most one roll in a cluster.
why: >-
  The provider starts a roll and does not wait for it, and Spot refuses a second one in the same cluster. The deploy
  then fails with the edit saved and the nodes not rolled. It works only if one of the two has no nodes or ends at once.
fix: Deploy the edits one after the other, or leave {input:updatePolicy.shouldRoll} on for the cluster alone.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: only_roll_of_cluster
    types: [aws/oceanLaunchSpec, azure/oceanNpVirtualNodeGroup, gke/oceanLaunchSpec]
examples:
  - type: aws/oceanLaunchSpec
    before: {oceanId: another, imageId: ami-1}
    beside:
      - type: aws/ocean
        name: another
        before: {imageId: ami-1}
        inputs: {imageId: ami-2, updatePolicy: {shouldRoll: true}}
    fails: {oceanId: another, imageId: ami-2, updatePolicy: {shouldRoll: true}}
    path: imageId
    message: while "another" rolls the same cluster
    passes: {oceanId: another, imageId: ami-2}
  - type: azure/oceanNpVirtualNodeGroup
    before: {oceanId: o-1, osSku: Ubuntu}
    beside:
      - type: azure/oceanNpVirtualNodeGroup
        name: another
        before: {oceanId: o-1, osSku: Ubuntu}
        inputs: {oceanId: o-1, osSku: AzureLinux, updatePolicy: {shouldRoll: true}}
    fails: {oceanId: o-1, osSku: AzureLinux, updatePolicy: {shouldRoll: true}}
    path: osSku
  - type: gke/oceanLaunchSpec
    before: {oceanId: o-1, sourceImage: a}
    beside:
      - type: gke/oceanLaunchSpec
        name: another
        before: {oceanId: o-1, sourceImage: a}
        inputs: {oceanId: o-1, sourceImage: b, updatePolicy: {shouldRoll: true}}
    fails: {oceanId: o-1, sourceImage: b, updatePolicy: {shouldRoll: true}}
    path: sourceImage
