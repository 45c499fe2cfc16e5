id: registered-image-architecture
category: validity
severity: high
summary: An image that the stack registers must fit some allowed instance type.
why: EC2 refuses to launch an arm64 image on an x86 type, and an x86 image on a Graviton type.
fix: Allow types of the image's architecture, or use another image.
levels: mandatory
since: 0.2.0
checks:
  - check: registered_image_fits
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: imageId
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec], each: [{path: images}, {path: instanceTypes}]}
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:ec2/ami:Ami", name: arm, inputs: {architecture: arm64}}
    fails: {imageId: arm, instanceTypesSpots: [m5.large, c5.large]}
    path: imageId
    message: whose architecture is "arm64"
    passes: {imageId: arm, instanceTypesSpots: [m6g.large]}
