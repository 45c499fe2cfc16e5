id: dropped-list-items
category: validity
severity: medium
summary: A list of which the provider sends one item should hold only one.
why: >-
  Many single blocks are typed as lists. The provider sends one item, not always the first, and drops the rest without
  a word.
fix: Merge the items into one.
levels: advisory
constraints: [single_item]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {strategies: [{spotPercentage: 50}, {spotPercentage: 70}]}
    passes: {strategies: [{spotPercentage: 50}]}
