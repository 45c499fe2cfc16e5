id: mixed-architectures
category: validity
severity: medium
summary: Graviton and x86 instance types should not share one image.
why: >-
  An AMI boots one architecture, so some of the listed types can never launch, and the group has fewer markets than it
  seems to. It is advice because the other types may still run.
fix: List types of one architecture, or give an image for each under images.
levels: advisory
constraints: [one_architecture]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {imageId: ami-0a1b2c3d, instanceTypes: [m6i.large, m6g.large]}
    passes: {images: [{imageId: ami-0a1b2c3d}, {imageId: ami-0a1b2c3e}], instanceTypes: [m6i.large, m6g.large]}
