resource:
  name: shop
  controllerId: shop
  region: us-west-2
  imageId: ami-0a1b2c3d4e5f60718
  subnetIds: [subnet-0a1b2c3d, subnet-0a1b2c3e]
  securityGroups: [sg-0a1b2c3d]
  iamInstanceProfile: shop-nodes
  instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 2}
  tags: [{key: team, value: shop}]
  autoscaler: {autoscaleIsEnabled: true, autoscaleIsAutoConfig: true}
  updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 20}}
defaults:
  autoscaler.autoHeadroomPercentage: -1
  autoscaler.autoscaleIsEnabled: true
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
  healthCheckUnhealthyDurationBeforeReplacement: 120
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  maxReplacementLimitPercentage: -1
  maxSize: 1000
  reservedEnis: 0
  scheduledTasks[].tasks[].parameters.amiAutoUpdate.amiAutoUpdateClusterRoll.batchMinHealthyPercentage: -1
  scheduledTasks[].tasks[].parameters.amiAutoUpdate.amiAutoUpdateClusterRoll.batchSizePercentage: -1
  scheduledTasks[].tasks[].parameters.parametersClusterRoll.batchMinHealthyPercentage: -1
  scheduledTasks[].tasks[].parameters.parametersClusterRoll.batchSizePercentage: -1
  spotPercentage: -1
  utilizeReservedInstances: true
spot_defaults:
  openapi:api/services/ocean/aws/schemas/ocean-strategy.yaml:
    spotPercentage: 100
    gracePeriod: 300
    drainingTimeout: 300
    utilizeCommitments: false
  openapi:api/services/ocean/aws/schemas/ocean-compute.yaml:
    useAsTemplateOnly: false
    associatePublicIpAddress: false
  openapi:api/services/ocean/aws/schemas/oceanCluster.yaml:
    autoscaler.autoscaleIsEnabled: true
    autoscaler.autoscaleIsAutoConfig: true
    maxSize: 1000
  openapi:api/services/ocean/aws/schemas/roll/roll-batchMinHealthyPercentage.yaml:
    updatePolicy.rollConfig.batchMinHealthyPercentage: 50
  help:src/docs/ocean/features/headroom.md:
    autoscaler.autoHeadroomPercentage: 5
variants:
  - {whitelists: [m5.large, m6i.xlarge], blacklists: []}
  - {minSize: 3}
  - {instanceStorePolicy: {}, loadBalancers: [{}], rootVolumeSize: 50, blockDeviceMappings: []}
  - {autoscaler.autoscaleHeadroom: {cpuPerUnit: 0, gpuPerUnit: 0, memoryPerUnit: 0, numOfUnits: 0}}
boundaries:
  # Capacity
  - input: minSize
    with: {desiredCapacity: 3, maxSize: 5}
    valid: [0, 3]
    invalid: [4]
    source: openapi:api/services/ocean/aws/schemas/oceanCluster.yaml
  - input: desiredCapacity
    with: {minSize: 2, maxSize: 5}
    valid: [2, 5]
    invalid: [6]
    source: openapi:api/services/ocean/aws/schemas/oceanCluster.yaml
  - input: minSize
    valid: [1000]
    invalid: [1001]
    source: provider:spotinst/ocean_aws/fields_spotinst_ocean_aws.go
  # A desiredCapacity of 0 makes the same request as an omitted one.
  - input: minSize
    with: {desiredCapacity: 0, maxSize: 5}
    valid: [0]
    advised: [1, 5]
    invalid: [6]
    source: provider:spotinst/ocean_aws/fields_spotinst_ocean_aws.go

  # Numbers that the provider drops
  - input: minSize
    advised: [-1, -5]
    source: provider:spotinst/ocean_aws/fields_spotinst_ocean_aws.go
  - input: desiredCapacity
    with: {minSize: 2}
    advised: [-1, -5]
    source: provider:spotinst/ocean_aws/fields_spotinst_ocean_aws.go
  - input: maxSize
    with: {minSize: 2}
    advised: [-1, -5]
    source: provider:spotinst/ocean_aws/fields_spotinst_ocean_aws.go
  - input: reservedEnis
    valid: [0, 1]
    advised: [-5]
    source: provider:spotinst/ocean_aws_launch_configuration/fields_spotinst_ocean_aws_launch_configuration.go
  - input: autoscaler.autoscaleCooldown
    valid: [0, 1]
    advised: [-5]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: autoscaler.autoscaleDown.evaluationPeriods
    valid: [0]
    advised: [-5]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: autoscaler.autoscaleHeadroom.cpuPerUnit
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: autoscaler.autoscaleHeadroom.memoryPerUnit
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: autoscaler.autoscaleHeadroom.gpuPerUnit
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: autoscaler.autoscaleHeadroom.numOfUnits
    valid: [0]
    advised: [-1]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: blockDeviceMappings[].ebs
    with: {"blockDeviceMappings[].deviceName": /dev/xvda}
    valid: [{volumeType: gp3, volumeSize: 0, iops: 0, throughput: 0}]
    advised:
      - {volumeType: gp3, volumeSize: -5}
      - {volumeType: gp3, iops: -5}
      - {volumeType: gp3, throughput: -5}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: -5, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: -5}}
      - {volumeType: gp3, dynamicIops: {baseSize: -5, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: gp3, dynamicIops: {baseSize: 50, resource: CPU, sizePerResourceUnit: -5}}
    source: provider:spotinst/ocean_aws_launch_configuration/fields_spotinst_ocean_aws_launch_configuration.go

  # Strategy
  - input: spotPercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: openapi:api/services/ocean/aws/schemas/ocean-strategy.yaml
  - input: maxReplacementLimitPercentage
    valid: [-1, 1, 100]
    invalid: [-2, 0, 101]
    source: openapi:api/services/ocean/aws/schemas/ocean-strategy.yaml
  - input: spreadNodesBy
    valid: [vcpu, count]
    invalid: [vcpus, cuont]
    source: openapi:api/services/ocean/aws/schemas/ocean-strategy.yaml
  - input: clusterOrientations[].availabilityVsCost
    valid: [costOriented, balanced, cheapest]
    invalid: [balance, availabilityOriented, equalAzDistribution]
    source: openapi:api/services/ocean/aws/schemas/ocean-strategy.yaml
  - input: drainingTimeout
    valid: [0, 120]
    advised: [-1]
    source: provider:spotinst/ocean_aws_strategy/fields_spotinst_ocean_aws_strategy.go
  - input: gracePeriod
    valid: [0, 600]
    advised: [-1]
    source: provider:spotinst/ocean_aws_strategy/fields_spotinst_ocean_aws_strategy.go

  # Nodes
  - input: region
    valid: [eu-central-1]
    invalid: [us-west-2a]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: imageId
    invalid: ["", amazon-linux]
    source: openapi:api/services/ocean/aws/schemas/ocean-compute.yaml
  - input: securityGroups
    valid: [{$repeat: ["sg-#"], times: 16}]
    invalid: [{$repeat: ["sg-#"], times: 17}]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: securityGroups[]
    advised: [default]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: instanceMetadataOptions.httpPutResponseHopLimit
    valid: [1, 64]
    invalid: [-1, 0, 65]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceMetadataOptions.yaml
  - input: rootVolumeSize
    valid: [0, 20]
    invalid: [1, 19]
    advised: [-1]
    source: provider:docs/resources/ocean_aws.md
  - input: rootVolumeSize
    with: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50}}]}
    valid: [null, 0]
    invalid: [50]
    source: openapi:api/services/ocean/aws/schemas/ocean-blockDeviceMappings.yaml
  - input: healthCheckUnhealthyDurationBeforeReplacement
    valid: [0, 60, 180]
    invalid: [30, 59, 61, 90]
    advised: [-60, -5]
    source: openapi:api/services/ocean/aws/schemas/ocean-compute.yaml
  - input: primaryIpv6
    valid: [false]
    invalid: [true]
    source: openapi:api/services/ocean/aws/schemas/ocean-compute.yaml
  - input: primaryIpv6
    with: {associateIpv6Address: true}
    valid: [true]
    source: openapi:api/services/ocean/aws/schemas/ocean-compute.yaml
  - input: instanceStorePolicy.instanceStorePolicyType
    valid: [RAID0]
    invalid: [RAIDO]
    source: openapi:api/services/ocean/aws/schemas/instanceStorePolicy.yaml
  - input: startupTaints[].effect
    with: {startupTaints: [{key: example.com/warming, value: "true"}]}
    valid: [NoSchedule, PreferNoSchedule, NoExecute]
    invalid: [NO_SCHEDULE, NoExcute]
    source: provider:docs/resources/ocean_aws_launch_spec.md
  - input: startupTaints[].key
    with: {startupTaints: [{effect: NoSchedule}]}
    valid: [node.cilium.io/agent-not-ready]
    advised: [not ready]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: logging.export.s3s[].id
    valid: [di-0a1b2c3d]
    invalid: [shop-logs]
    source: openapi:api/services/ocean/commons/schemas/logging.yaml

  # Disks
  # The provider skips an empty item, so it does not conflict with rootVolumeSize.
  - input: blockDeviceMappings
    with: {rootVolumeSize: 50}
    advised: [[{}]]
    source: provider:spotinst/ocean_aws_launch_configuration/fields_spotinst_ocean_aws_launch_configuration.go
  - input: blockDeviceMappings
    valid: [[{deviceName: /dev/xvda, ebs: {}}]]
    advised: [[{deviceName: /dev/xvda}]]
    source: provider:spotinst/ocean_aws_launch_configuration/fields_spotinst_ocean_aws_launch_configuration.go
  - input: blockDeviceMappings
    invalid: [[{deviceName: /dev/xvda, ebs: {volumeSize: 50}}, {deviceName: /dev/xvda, ebs: {volumeSize: 60}}]]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: blockDeviceMappings[].ebs
    with: {"blockDeviceMappings[].deviceName": /dev/xvda}
    valid:
      - {volumeSize: 50}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: io1, dynamicIops: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}
    invalid:
      - {dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}
      - {dynamicIops: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: 50, resource: CUP, sizePerResourceUnit: 20}}
      - {volumeType: gp3, volumeSize: 50, dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: io1, iops: 3000, dynamicIops: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: gp3, throughput: 124}
    source: openapi:api/services/ocean/aws/schemas/ocean-blockDeviceMappings.yaml

  # Instance types
  - input: whitelists
    with: {blacklists: [t2.micro]}
    valid: [null]
    invalid: [[m5.large]]
    source: provider:spotinst/ocean_aws_instance_types/fields_spotinst_ocean_aws_instance_types.go
  - input: whitelists
    with: {filters: {minVcpu: 2}}
    valid: [null]
    invalid: [[m5.large]]
    source: provider:spotinst/ocean_aws_instance_types/fields_spotinst_ocean_aws_instance_types.go
  - input: blacklists
    with: {filters: {minVcpu: 2}}
    invalid: [[t2.micro]]
    source: provider:spotinst/ocean_aws_instance_types/fields_spotinst_ocean_aws_instance_types.go
  - input: whitelists[]
    valid: [m5.large]
    invalid: [m5]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: blacklists[]
    valid: [t2.micro]
    invalid: [t2.*]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: filters.architectures[]
    valid: [i386, x86_64, arm64]
    invalid: [x86-64, amd64, intel64, aarch64]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.includeFamilies
    with: {filters.architectures: [arm64]}
    valid: [[m5, m7g]]
    invalid: [[m5, c6i]]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: filters.categories[]
    valid: [Accelerated_computing, Compute_optimized, General_purpose, Memory_optimized, Storage_optimized]
    invalid: [General-purpose]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.diskTypes[]
    valid: [NVMe, EBS, SSD, HDD]
    invalid: [NMVe]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.hypervisors[]
    valid: [nitro, xen]
    invalid: [nitor]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.rootDeviceTypes[]
    valid: [ebs, instance-store]
    invalid: [instance_store]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.virtualizationTypes[]
    valid: [hvm, paravirtual]
    invalid: [para-virtual]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  # The provider drops only -1 here.
  - input: filters.minVcpu
    valid: [-1, 0]
    invalid: [-2]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.maxVcpu
    valid: [-1, 1]
    invalid: [-2, 0]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minMemoryGib
    valid: [-1, 0]
    invalid: [-2, -0.5]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.maxMemoryGib
    valid: [-1, 0]
    invalid: [-2, -0.5]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minGpu
    valid: [-1, 0]
    invalid: [-2]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  # The spec's minimum is 1, but the provider's docs for a cluster state none.
  - input: filters.maxGpu
    valid: [-1, 0, 1]
    invalid: [-2]
    source: provider:docs/resources/ocean_aws.md
  - input: filters.minEnis
    valid: [-1, 0]
    invalid: [-2]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minNetworkPerformance
    valid: [-1, 0]
    invalid: [-2]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.maxNetworkPerformance
    valid: [-1, 1]
    invalid: [-2, 0]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minVcpu
    with: {filters.maxVcpu: 8}
    valid: [8]
    invalid: [9]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minMemoryGib
    with: {filters.maxMemoryGib: 16}
    valid: [16]
    invalid: [16.5]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minGpu
    with: {filters.maxGpu: 2}
    valid: [2]
    invalid: [3]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minNetworkPerformance
    with: {filters.maxNetworkPerformance: 10}
    valid: [10]
    invalid: [11]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFilters.yaml

  # Load balancers
  - input: loadBalancers[]
    valid:
      - {type: CLASSIC, name: shop}
      - {type: TARGET_GROUP, arn: "arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop/0a1b"}
    invalid:
      - {name: shop}
      - {arn: "arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop/0a1b"}
      - {type: CLASSIC}
      - {type: TARGET_GROUP}
    source: openapi:api/services/ocean/aws/schemas/ocean-lb.yaml
  - input: attachLoadBalancers[]
    valid: [{type: CLASSIC, name: shop}]
    invalid: [{type: TARGET_GROUP, name: shop}]
    source: openapi:api/services/ocean/aws/schemas/ocean-lb.yaml
  - input: detachLoadBalancers[]
    valid: [{type: CLASSIC, name: shop}]
    invalid: [{type: TARGET_GROUP, name: shop}]
    source: openapi:api/services/ocean/aws/schemas/ocean-lb.yaml

  # Autoscaler and rolls
  - input: autoscaler.autoHeadroomPercentage
    valid: [-1, 0, 200]
    invalid: [201]
    advised: [-5]
    source: openapi:api/services/ocean/aws/schemas/oceanCluster.yaml
  # The spec starts at 1 here, but at 0.1 on a launch spec.
  - input: autoscaler.autoscaleDown.maxScaleDownPercentage
    valid: [0, 0.1, 1, 100]
    invalid: [0.09, 100.1]
    advised: [-5]
    source: openapi:api/services/ocean/aws/schemas/oceanCluster.yaml
  - input: autoscaler.resourceLimits.maxVcpu
    valid: [0, 1]
    advised: [-5]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: autoscaler.resourceLimits.maxMemoryGib
    valid: [0, 1]
    advised: [-5]
    source: provider:spotinst/ocean_aws_auto_scaling/fields_spotinst_ocean_aws_auto_scaling.go
  - input: updatePolicy.rollConfig.batchSizePercentage
    valid: [0, 100]
    invalid: [-1, 101]
    source: openapi:api/services/ocean/aws/schemas/roll/roll-batchSizePercentage.yaml
  - input: updatePolicy.rollConfig.batchMinHealthyPercentage
    valid: [0, 1, 100]
    invalid: [101]
    advised: [-5]
    source: openapi:api/services/ocean/aws/schemas/roll/roll-batchMinHealthyPercentage.yaml

  # Scheduled tasks
  - input: scheduledTasks[].tasks[].taskType
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: [clusterRoll, amiAutoUpdate]
    invalid: [cluster_roll, manualHeadroomUpdate, roll]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].cronExpression
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: ["0 1 * * *", " * * * * * "]
    invalid: [daily, "0 25 * * *"]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].parameters.parametersClusterRoll.batchSizePercentage
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].parameters.parametersClusterRoll.batchMinHealthyPercentage
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: [-1, 1, 100]
    invalid: [0, 101]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].parameters.parametersClusterRoll.comment
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: [{$repeat: a, times: 256}]
    invalid: [{$repeat: a, times: 257}]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].parameters.amiAutoUpdate
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: amiAutoUpdate, cronExpression: "0 1 * * *"}]}]}
    valid: [{patch: true}, {minorVersion: true}]
    invalid:
      - {patch: false, minorVersion: false}
      - {applyRoll: true}
      - {patch: true, amiAutoUpdateClusterRoll: {batchSizePercentage: 101}}
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].parameters.amiAutoUpdate
    with: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "0 1 * * *"}]}]}
    valid: [{patch: false, minorVersion: false}]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml

  # Shutdown hours
  - input: scheduledTasks[].shutdownHours.timeWindows
    with: {"scheduledTasks[].shutdownHours.isEnabled": true}
    valid: [["Fri:15:30-Mon:06:00"], ["Sat:08:00-Sun:08:00", "Sun:08:00-Sun:23:59"]]
    invalid: [[], ["Friday 15:30"], ["Mon:24:00-Tue:01:00"], ["Sat:08:00-Sun:08:00", "Sun:07:59-Sun:09:00"]]
    source: provider:docs/resources/ocean_aws.md
  - input: scheduledTasks[].shutdownHours
    valid: [{isEnabled: false, timeWindows: []}]
    source: openapi:api/services/ocean/aws/schemas/ocean-scheduling.yaml

  # Optimization windows
  - input: scheduledTasks[].optimizationWindows
    valid: [{isEnabled: false}, {isEnabled: false, windows: []}]
    invalid: [{isEnabled: true}, {isEnabled: true, windows: []}]
    source: openapi:api/services/ocean/aws/schemas/oceanOptimizationWindows.yaml
  - input: scheduledTasks[].optimizationWindows.windows[].cronExpression
    with:
      "scheduledTasks[].optimizationWindows": {isEnabled: true, windows: [{cronExpression: "0 0 * * *", duration: 8h, effects: [ignorePdb]}]}
    valid: ["0 0 * * *"]
    invalid: [nightly]
    source: openapi:api/services/ocean/aws/schemas/oceanOptimizationWindows.yaml
  - input: scheduledTasks[].optimizationWindows.windows[].duration
    with:
      "scheduledTasks[].optimizationWindows": {isEnabled: true, windows: [{cronExpression: "0 0 * * *", duration: 8h, effects: [ignorePdb]}]}
    valid: [10m, 5h, 2d]
    invalid: [1h30m, 30s, "8"]
    source: openapi:api/services/ocean/aws/schemas/oceanOptimizationWindows.yaml
  - input: scheduledTasks[].optimizationWindows.windows[].effects
    with:
      "scheduledTasks[].optimizationWindows": {isEnabled: true, windows: [{cronExpression: "0 0 * * *", duration: 8h, effects: [ignorePdb]}]}
    valid: [[ignorePdb], [ignoreRestrictScaleDown]]
    invalid: [[], [ignorePdbs]]
    source: openapi:api/services/ocean/aws/schemas/oceanOptimizationWindows.yaml
