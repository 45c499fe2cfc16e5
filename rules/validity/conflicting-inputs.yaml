id: conflicting-inputs
category: validity
severity: high
summary: Inputs that exclude each other must not be set together.
why: >-
  The provider lets most such pairs through, and its own examples often show both. Spot or the cloud then refuses
  them.
fix: Keep one of the inputs.
levels: mandatory
constraints: [exclusive, forbidden, exactly_one_true]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {imageId: ami-0a1b2c3d, images: [{imageId: ami-0a1b2c3e}]}
    passes: {images: [{imageId: ami-0a1b2c3e}]}
