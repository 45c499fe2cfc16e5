id: missing-input
category: validity
severity: high
summary: An input that Spot or the cloud needs must be set.
why: >-
  Many inputs are optional in the provider's schema, yet needed always or beside some other input.
fix: Add the input.
levels: mandatory
constraints: [required, any_of, min_items]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: io2}}]}
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: io2, iops: 3000}}]}
