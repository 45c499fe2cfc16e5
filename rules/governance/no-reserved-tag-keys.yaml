id: no-reserved-tag-keys
category: governance
severity: high
summary: Tags should not use the keys that Spot sets itself.
why: >-
  Spot adds its own tags to each instance, and EC2 refuses a launch with a key twice, so the apply succeeds and nothing
  scales up. Keys that steer Spot's features, such as spotinst.io/restrict-scale-down, pass.
fix: Remove the tag, or give it a key of your own.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
yields_to: [duplicate-value]
checks:
  - check: matches
    types: [aws/elastigroup, aws/managedInstance, aws/mrScalar, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
    path: tags[].key
    pattern: (?s)(?!spotinst:(?:aws:ec2:|ocean:|accountId$)).*
    expect: a key of your own
    message: "{path} is {value}, which is among the keys that Spot sets itself. A duplicate stops launches, so remove it."
examples:
  - type: aws/ocean
    fails: {tags: [{key: "spotinst:aws:ec2:group:createdBy", value: shop}]}
    path: tags[0].key
    message: so remove it.
    passes: {tags: [{key: spotinst.io/restrict-scale-down, value: "true"}, {key: spotinst-team, value: shop}]}
  - {type: aws/elastigroup, fails: {tags: [{key: "spotinst:accountId", value: shop}]}, path: "tags[0].key"}
  - {type: aws/managedInstance, fails: {tags: [{key: "spotinst:accountId", value: shop}]}, path: "tags[0].key"}
  - {type: aws/mrScalar, fails: {tags: [{key: "spotinst:accountId", value: shop}]}, path: "tags[0].key"}
  - type: aws/oceanLaunchSpec
    fails: {tags: [{key: "spotinst:ocean:launchspec:name", value: web}]}
    path: tags[0].key
  - {type: ecs/ocean, fails: {tags: [{key: "spotinst:ocean:launchspec:name", value: web}]}, path: "tags[0].key"}
  - type: ecs/oceanLaunchSpec
    fails: {tags: [{key: "spotinst:ocean:launchspec:name", value: web}]}
    path: tags[0].key
