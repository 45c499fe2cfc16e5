id: duplicate-value
category: validity
severity: high
summary: Keys and names in a list must be unique.
why: >-
  Spot often stores a repeated tag key or device name, and the cloud then refuses every launch.
fix: Remove or rename one of the items.
levels: mandatory
constraints: [unique]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {tags: [{key: team, value: shop}, {key: team, value: data}]}
    passes: {tags: [{key: team, value: shop}, {key: env, value: prod}]}
