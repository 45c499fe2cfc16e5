id: boot-data-for-other-image
since: 0.2.0
category: validity
severity: high
summary: Boot data must be in a format that the image reads.
why: >-
  Amazon Linux 2 joins with bootstrap.sh, Amazon Linux 2023 with a NodeConfig, and Bottlerocket reads only TOML. The
  path of one of AWS's public parameters proves which the image is.
fix: Use the image's own format. A launch spec with its own image may need its own user data too.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: suits_image
    each:
      - {types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec, aws/ocean, ecs/ocean], path: userData}
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec], path: imageId}
examples:
  - type: aws/elastigroup
    fails:
      imageId: &image "resolve:ssm:/aws/service/bottlerocket/aws-k8s-1.32/x86_64/latest/image_id"
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
    path: userData
    message: "has bootstrap.sh, but the image is Bottlerocket"
    passes:
      imageId: *image
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\napi-server = \"https://a.example\"\ncluster-certificate = \"Y2E=\"\n"
  - {type: aws/managedInstance, fails: {imageId: *image, userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {imageId: *image, userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {imageId: *image, userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {imageId: *image, userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {imageId: *image, userData: *fails}, path: userData}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {userData: *fails}}]
    fails: {oceanId: main, imageId: *image}
    path: imageId
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {userData: *fails}}]
    fails: {oceanId: main, imageId: *image}
    path: imageId
