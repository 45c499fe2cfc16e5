id: image-shared-by-architectures
since: 0.2.0
category: validity
severity: medium
summary: Graviton and x86 node groups should not use the same image.
why: >-
  An AMI boots one architecture, so one of the groups can never launch. A launch spec that names no image takes its
  cluster's. It is advice because an image's id does not show which of the groups is wrong.
fix: Give each architecture an image of its own, under {input:imageId} or {input:images}.
levels: advisory
checks:
  - check: shared_image_fits
    types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
    path: imageId
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {imageId: ami-0a1b2c3d, filters: {architectures: [x86_64]}}}]
    fails: {oceanId: main, instanceTypes: [m7g.large]}
    path: imageId
    message: the cluster's image must also boot the x86 types of
    passes: {oceanId: main, imageId: ami-0a1b2c3e, instanceTypes: [m7g.large]}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {imageId: $unknown}}]
    fails: {oceanId: main, instanceTypes: [m7g.large, m7i.large]}
    path: imageId
    passes: {oceanId: main, images: [{imageId: ami-0a1b2c3d}, {imageId: ami-0a1b2c3e}], instanceTypes: [m7g.large, m7i.large]}
