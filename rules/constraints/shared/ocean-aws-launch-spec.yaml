# What launch specs for Kubernetes and for ECS have in common.
rows:
  - {path: oceanId, include: ocean-cluster-id}

  - check: exclusive
    paths: [imageId, images]
    when: {"images[].imageId": set}
    source: spec
    samples: {good: {/imageId: null}, bad: {/imageId: ami-0a1b2c3d}}
  - {check: required, path: "images[].imageId", rule: ignored-input, source: provider, note: The provider skips an item without it.}
  - {path: "images[].imageId", include: ec2-image}
  - source: spec
    note: Spot takes one image for each architecture.
    each:
      - {check: max_items, path: images, max: 2}
      - {check: unique, path: "images[].imageId"}

  - {path: "instanceTypes[]", include: ec2-instance-type}
  - {path: "preferredSpotTypes[]", include: ec2-instance-type}
  - check: subset
    path: preferredSpotTypes[]
    of: instanceTypes[]
    rule: ignored-input
    source: docs
    note: Ocean launches only the types that are allowed.
  - {check: one_architecture, path: imageId, instance_types: "instanceTypes[]", source: cloud}
  - {check: single_item, path: strategies, source: provider}
  - check: required
    at: instanceMetadataOptions
    path: httpTokens
    rule: disputed-input
    source: spec
    note: Write "required", or remove the block to inherit the cluster's.

  - {at: "autoscaleHeadrooms[]", include: ocean-aws-headroom}
  - at: schedulingTasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [manualHeadroomUpdate], refused: [clusterRoll, amiAutoUpdate]}
      - {check: cron, path: cronExpression}
      - {check: required, when: {isEnabled: true}, each: [{path: cronExpression}, {path: taskType}]}
      - {check: not_empty, rule: disputed-input, since: 0.2.0, each: [{path: cronExpression}, {path: taskType}]}
      - {at: "taskHeadrooms[]", include: ocean-aws-headroom}
      - check: required
        path: taskHeadrooms
        when: {taskType: manualHeadroomUpdate}
        rule: disputed-input
        note: It is the headroom that the task switches to.
