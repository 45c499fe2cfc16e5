id: too-many-items
category: validity
severity: high
summary: A list must not be longer than Spot or the cloud allows.
why: >-
  These limits are fixed: no account can have them raised.
fix: Remove items.
levels: mandatory
constraints: [max_items]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {images: [{imageId: ami-0a}, {imageId: ami-0b}, {imageId: ami-0c}]}
    passes: {images: [{imageId: ami-0a}, {imageId: ami-0b}]}
