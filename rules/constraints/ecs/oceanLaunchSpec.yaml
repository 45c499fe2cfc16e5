rows:
  - at: instanceMetadataOptions
    source: spec
    each:
      - {check: one_of, path: httpTokens, values: [optional, required]}
      - {check: range, path: httpPutResponseHopLimit, min: 1, max: 64}
  - at: blockDeviceMappings[]
    each:
      - {at: ebs, include: ebs-volume}
      - {check: required, path: ebs, rule: provider-crash, source: provider, note: The provider crashes at apply without it; an empty block will do.}
  - {check: unique, path: "tags[].key", twins_collapse: true, source: docs, note: A repeated key stops every launch.}
  - {check: format, path: "instanceTypes[]", format: instance_type, source: cloud}
  - {check: exclusive, paths: [imageId, images], source: spec}
  - {check: max_items, path: images, max: 2, source: spec, note: Spot takes one image for each architecture.}
  - {check: single_item, path: strategies, source: provider}
  - {check: cron, path: "schedulingTasks[].cronExpression", source: spec}
