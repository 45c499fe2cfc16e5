resource:
  name: shop
  clusterName: shop
  region: us-west-2
  imageId: ami-0a1b2c3d4e5f60718
  subnetIds: [subnet-0a1b2c3d, subnet-0a1b2c3e]
  securityGroupIds: [sg-0a1b2c3d]
  iamInstanceProfile: shop-nodes
  instanceMetadataOptions: {httpTokens: required}
  autoscaler: {isEnabled: true, isAutoConfig: true}
  updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 20}}
defaults:
  clusterOrientations[].availabilityVsCost: balanced
  fallbackToOndemand: true
  filters.excludeMetal: false
  filters.maxGpu: -1
  filters.maxMemoryGib: -1
  filters.maxNetworkPerformance: -1
  filters.maxVcpu: -1
  filters.minEnis: -1
  filters.minGpu: -1
  filters.minMemoryGib: -1
  filters.minNetworkPerformance: -1
  filters.minVcpu: -1
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  spotPercentage: -1
  utilizeReservedInstances: true
spot_defaults:
  openapi:api/services/ocean/ecs/schemas/ocean-capacity.yaml:
    maxSize: 1000
  openapi:api/services/ocean/ecs/schemas/ocean-launch-spec-compute-create.yaml:
    associatePublicIpAddress: false
    useAsTemplateOnly: false
  openapi:api/services/ocean/ecs/schemas/ocean-strategy.yaml:
    utilizeCommitments: false
  openapi:api/services/ocean/ecs/schemas/oceanClusterLaunchSpec-create.yaml:
    spotPercentage: 100
  openapi:api/services/ocean/ecs/schemas/roll-batchMinHealthyPercentage.yaml:
    updatePolicy.rollConfig.batchMinHealthyPercentage: 50
  provider:docs/resources/ocean_ecs.md:
    autoscaler.isEnabled: true
    autoscaler.isAutoConfig: true
boundaries:
  - input: region
    invalid: ["", us-west-2a]
    source: openapi:api/services/ocean/ecs/schemas/ocean-create.yaml
  - input: clusterName
    invalid: [""]
    source: openapi:api/services/ocean/ecs/schemas/ocean-create.yaml
  - input: imageId
    invalid: ["", amazon-linux]
    source: openapi:api/services/ocean/ecs/schemas/ocean-launch-spec-compute-create.yaml
  - input: securityGroupIds
    invalid: [{$repeat: ["sg-#"], times: 17}]
    advised: [[default]]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: blockDeviceMappings[].ebs
    with: {"blockDeviceMappings[].deviceName": /dev/xvda}
    valid: [{volumeType: io2, iops: 3000}]
    invalid: [{volumeType: io2}]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: spotPercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: provider:spotinst/ocean_ecs_strategy/fields_spotinst_ocean_ecs_strategy.go
  - input: drainingTimeout
    valid: [0, 120]
    advised: [-1]
    source: provider:spotinst/ocean_ecs_strategy/fields_spotinst_ocean_ecs_strategy.go
  - input: updatePolicy.rollConfig.batchSizePercentage
    valid: [0, 100]
    invalid: [101]
    source: openapi:api/services/ocean/ecs/schemas/roll-batchSizePercentage.yaml

  # Capacity. The provider drops a 0 on create, and sends a negative number.
  - input: minSize
    with: {desiredCapacity: 3, maxSize: 5}
    valid: [0, 3]
    invalid: [-1, 4]
    source: openapi:api/services/ocean/ecs/schemas/ocean-capacity.yaml
  - input: desiredCapacity
    with: {minSize: 2, maxSize: 5}
    valid: [0, 2, 5]
    invalid: [6]
    source: openapi:api/services/ocean/ecs/schemas/ocean-capacity.yaml
  - input: minSize
    with: {desiredCapacity: 0, maxSize: 5}
    valid: [5]
    invalid: [6]
    source: provider:spotinst/ocean_ecs/fields_spotinst_ocean_ecs.go
  - input: minSize
    with: {desiredCapacity: 3, maxSize: 0}
    invalid: [4]
    source: provider:spotinst/ocean_ecs/fields_spotinst_ocean_ecs.go
  - input: maxSize
    with: {minSize: 2, desiredCapacity: 3}
    advised: [0]
    source: provider:spotinst/ocean_ecs/fields_spotinst_ocean_ecs.go
  - input: maxSize
    with: {minSize: 2, desiredCapacity: 0}
    advised: [0]
    source: provider:spotinst/ocean_ecs/fields_spotinst_ocean_ecs.go

  # Autoscaler. The spec asks for a cooldown above 180, but the provider's tests deploy 180.
  - input: autoscaler.cooldown
    valid: [0, 180]
    invalid: [179]
    advised: [-5]
    source: openapi:api/services/ocean/ecs/schemas/ocean-autoscaler.yaml
  - input: autoscaler.autoHeadroomPercentage
    valid: [0, 200]
    invalid: [201]
    advised: [-1]
    source: openapi:api/services/ocean/ecs/schemas/ocean-autoscaler.yaml
  - input: autoscaler.down.maxScaleDownPercentage
    valid: [0, 0.1, 1, 100]
    invalid: [0.09, 100.1]
    advised: [-5]
    source: provider:docs/resources/ocean_ecs.md
  - input: autoscaler.resourceLimits.maxVcpu
    valid: [0, 1]
    invalid: [-1]
    source: openapi:api/services/ocean/ecs/schemas/ocean-autoscaler.yaml
  - input: autoscaler.resourceLimits.maxMemoryGib
    valid: [0, 1]
    invalid: [-1]
    source: openapi:api/services/ocean/ecs/schemas/ocean-autoscaler.yaml

  # Numbers that the provider drops
  - input: autoscaler.headroom.cpuPerUnit
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_ecs_autoscaler/fields_spotinst_ocean_ecs_autoscaler.go
  - input: autoscaler.headroom.memoryPerUnit
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_ecs_autoscaler/fields_spotinst_ocean_ecs_autoscaler.go
  - input: autoscaler.headroom.numOfUnits
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_ecs_autoscaler/fields_spotinst_ocean_ecs_autoscaler.go
  - input: updatePolicy.rollConfig.batchMinHealthyPercentage
    valid: [0, 1]
    advised: [-5]
    source: provider:spotinst/resource_spotinst_ocean_ecs.go
  - input: blockDeviceMappings[].ebs
    with: {"blockDeviceMappings[].deviceName": /dev/xvda}
    valid: [{volumeType: gp3, volumeSize: 0, iops: 0, throughput: 0}]
    advised:
      - {volumeType: gp3, volumeSize: -5}
      - {volumeType: gp3, iops: -5}
      - {volumeType: gp3, throughput: -5}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: -5, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: -5}}
    source: provider:spotinst/ocean_ecs_launch_specification/fields_spotinst_ocean_ecs_launch_specification.go

  # Schedules
  - input: scheduledTasks[].tasks[].taskType
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: [clusterRoll]
    invalid: [cluster_roll, manualHeadroomUpdate, roll]
    source: openapi:api/services/ocean/ecs/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].cronExpression
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    advised: [testcron]
    source: provider:spotinst/resource_spotinst_ocean_ecs_test.go
  - input: optimizeImages.performAt
    with: {optimizeImages: {shouldOptimizeEcsAmi: true, timeWindows: ["Sun:02:00-Sun:12:00"]}}
    valid: [always, never, timeWindow]
    invalid: [timeWindows]
    source: openapi:api/services/ocean/ecs/schemas/ocean-compute-create.yaml
  - input: optimizeImages.timeWindows
    with: {optimizeImages: {shouldOptimizeEcsAmi: true, performAt: timeWindow}}
    invalid: [null, [], [Sunday]]
    source: openapi:api/services/ocean/ecs/schemas/ocean-compute-create.yaml
  - input: optimizeImages.timeWindows
    with: {optimizeImages: {shouldOptimizeEcsAmi: true, performAt: always}}
    valid: [null]
    source: openapi:api/services/ocean/ecs/schemas/ocean-compute-create.yaml
