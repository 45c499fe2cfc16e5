examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:ec2/ami:Ami", name: arm, inputs: {architecture: arm64}}
    fails: {imageId: arm, instanceTypes: [m5.large]}
    path: imageId
  - type: aws/ocean
    beside: *stack1
    fails: {imageId: arm, whitelists: [m5.large]}
    path: imageId
    passes: {imageId: arm}
  - type: ecs/ocean
    beside: *stack1
    fails: {imageId: arm, whitelists: [m5.large]}
    path: imageId
    passes: {imageId: arm}
  - type: aws/oceanLaunchSpec
    beside: &stack2
      - {type: "aws:ec2/ami:Ami", name: arm, inputs: {architecture: arm64}}
      - {type: aws/ocean, name: main, inputs: {imageId: arm, whitelists: [m5.large]}}
    fails: {oceanId: main, imageId: arm}
    path: imageId
  - type: aws/oceanLaunchSpec
    beside: *stack2
    fails: {oceanId: main, images: [{imageId: arm}]}
    path: images
    passes: {oceanId: main, images: [{imageId: arm}, {imageId: ami-1}]}
  - type: aws/oceanLaunchSpec
    beside: *stack2
    fails: {oceanId: main, instanceTypes: [c5.large]}
    path: instanceTypes
  - type: ecs/oceanLaunchSpec
    beside: &stack3
      - {type: "aws:ec2/ami:Ami", name: arm, inputs: {architecture: arm64}}
      - {type: ecs/ocean, name: main, inputs: {imageId: arm, whitelists: [m5.large]}}
    fails: {oceanId: main, imageId: arm}
    path: imageId
  - type: ecs/oceanLaunchSpec
    beside: *stack3
    fails: {oceanId: main, images: [{imageId: arm}]}
    path: images
    passes: {oceanId: main, images: [{imageId: arm}, {imageId: ami-1}]}
  - type: ecs/oceanLaunchSpec
    beside: *stack3
    fails: {oceanId: main, instanceTypes: [c5.large]}
    path: instanceTypes
