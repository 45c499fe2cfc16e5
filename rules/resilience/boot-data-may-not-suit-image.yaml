id: boot-data-may-not-suit-image
since: 0.2.0
category: resilience
severity: high
summary: Boot data should be in a format that the image seems to read.
why: >-
  An image's name or operating system hints at its family, and one image that is given two families' formats cannot read
  both. The deploy succeeds, and each node starts but never joins its cluster.
fix: Use the image's own format, or give each format its own image.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: suits_image
    proved: false
    each:
      - {types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec, aws/ocean, ecs/ocean], path: userData}
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec], path: imageId}
  - {check: one_format_for_image, types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec], path: userData}
  - {check: suits_system, types: [aws/elastigroup, aws/managedInstance], path: userData, system: product}
examples:
  - type: aws/elastigroup
    beside: &beside [{type: aws-image-copy, name: image, inputs: {name: bottlerocket-copy}}]
    fails:
      imageId: image
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
    path: userData
    passes:
      imageId: image
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\napi-server = \"https://a.example\"\ncluster-certificate = \"Y2E=\"\n"
  - {type: aws/managedInstance, beside: *beside, fails: {imageId: image, userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, beside: *beside, fails: {imageId: image, userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, beside: *beside, fails: {imageId: image, userData: *fails}, path: userData}
  - {type: aws/ocean, beside: *beside, fails: {imageId: image, userData: *fails}, path: userData}
  - {type: ecs/ocean, beside: *beside, fails: {imageId: image, userData: *fails}, path: userData}
