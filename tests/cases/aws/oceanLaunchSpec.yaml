resource:
  oceanId: o-0a1b2c3d
  name: web
  subnetIds: [subnet-0a1b2c3d, subnet-0a1b2c3e]
  securityGroups: [sg-0a1b2c3d]
  labels: [{key: example.com/team, value: web}]
  taints: [{key: dedicated, value: web, effect: NoSchedule}]
  tags: [{key: team, value: web}]
  instanceMetadataOptions: {httpTokens: required}
defaults:
  autoscaleDowns[].maxScaleDownPercentage: -1
  autoscaleHeadroomsAutomatics[].autoHeadroomPercentage: -1
  blockDeviceMappings[].noDevice: unset
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  instanceTypesFilters.excludeMetal: false
  instanceTypesFilters.maxGpu: -1
  instanceTypesFilters.maxMemoryGib: -1
  instanceTypesFilters.maxNetworkPerformance: -1
  instanceTypesFilters.maxVcpu: -1
  instanceTypesFilters.minEnis: -1
  instanceTypesFilters.minGpu: -1
  instanceTypesFilters.minMemoryGib: -1
  instanceTypesFilters.minNetworkPerformance: -1
  instanceTypesFilters.minVcpu: -1
  reservedEnis: 0
  resourceLimits[].maxInstanceCount: -1
  resourceLimits[].minInstanceCount: -1
  strategies[].drainingTimeout: -1
  strategies[].orientation.availabilityVsCost: balanced
  strategies[].spotPercentage: -1
  strategies[].utilizeCommitments: false
  strategies[].utilizeReservedInstances: true
variants:
  - {instanceTypes: [m5.large, m6i.large], preferredSpotTypes: [m5.large], preferredOdTypes: [m6i.large]}
  - {blockDeviceMappings: [{deviceName: /dev/xvdb, virtualName: ephemeral0}]}
boundaries:
  - input: oceanId
    valid: [o-abcd1234]
    invalid: ["", {$secret: ""}, ols-0a1b2c3d, vng-0a1b2c3d, sig-0a1b2c3d, smi-0a1b2c3d, ssn-0a1b2c3d, osc-0a1b2c3d, act-0a1b2c3d]
    advised: [shop]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpecWithMetadata.yaml

  # Images
  - input: imageId
    with: {images: [{imageId: ami-0a1b2c3d}]}
    valid: [null, ""]
    invalid: [ami-0a1b2c3e]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: images
    valid: [[{imageId: ami-0a1b2c3d}, {imageId: ami-0a1b2c3e}]]
    invalid:
      - {$repeat: [{imageId: "ami-0a1b2c3#"}], times: 3}
      - [{imageId: ami-0a1b2c3d}, {imageId: ami-0a1b2c3d}]
      - [{imageId: ubuntu}]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  # The provider skips an item that holds nothing.
  - input: images
    with: {imageId: ami-0a1b2c3d}
    advised: [[{}], [{imageId: ""}]]
    source: provider:spotinst/ocean_aws_launch_spec/fields_spotinst_ocean_aws_launch_spec.go

  # Instance types
  - input: instanceTypes
    with: {instanceTypesFilters: {minVcpu: 2}}
    valid: [null]
    invalid: [[m5.large]]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFiltersForVng.yaml
  - input: instanceTypesFilters.maxVcpu
    valid: [-1, 1]
    invalid: [0]
    source: openapi:api/services/ocean/aws/schemas/oceanInstanceTypesFiltersForVng.yaml
  - input: instanceTypes[]
    valid: [c7i-flex.large]
    invalid: [m5]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: preferredSpotTypes[]
    valid: [m5.large]
    invalid: [m5.*]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: preferredOdTypes[]
    valid: [m5.large]
    invalid: [m5.*]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json

  # Labels and taints
  - input: labels[].key
    valid: [team, eks.amazonaws.com/nodegroup, spotinst.io/gpu-type]
    invalid:
      - kubernetes.io/hostname
      - failure-domain.beta.kubernetes.io/zone
      - topology.kubernetes.io/zone
      - failure-domain.beta.kubernetes.io/region
      - topology.kubernetes.io/region
      - beta.kubernetes.io/instance-type
      - node.kubernetes.io/instance-type
      - beta.kubernetes.io/os
      - kubernetes.io/os
      - beta.kubernetes.io/arch
      - kubernetes.io/arch
      - spotinst.io/node-lifecycle
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: labels[].key
    valid: [a, Team_1.x, a..b, example.com/a..b, {$repeat: a, times: 63}]
    advised:
      - ""
      - cost center
      - team=web
      - -team
      - Example.com/team
      - example..com/team
      - example-.com/team
      - a/b/c
      - {$repeat: a, times: 64}
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: labels[].value
    valid: ["", data-platform, v1.2_3, {$repeat: a, times: 63}]
    advised: [data platform, "a,b", ops@example.com, web-, {$repeat: a, times: 64}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: labels
    valid: [[{key: team, value: web}, {key: team, value: web}]]
    advised: [[{key: team, value: web}, {key: team, value: data}]]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].key
    advised: [dedicated=web]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].value
    valid: [""]
    advised: ["web:NoSchedule"]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].effect
    valid: [NoSchedule, PreferNoSchedule, NoExecute]
    invalid: [NO_SCHEDULE, NoExcute]
    source: provider:docs/resources/ocean_aws_launch_spec.md
  - input: startupTaints[].effect
    with: {startupTaints: [{key: warming}]}
    valid: [NoExecute]
    invalid: [NO_EXECUTE]
    source: provider:docs/resources/ocean_aws_launch_spec.md

  # Strategy and scaling
  - input: strategies[].spotPercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: strategies[].drainingTimeout
    valid: [-1, 300]
    invalid: [-2, 0, 299]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: strategies[].orientation.availabilityVsCost
    valid: [costOriented, balanced, cheapest]
    invalid: [availabilityOriented]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: resourceLimits[].minInstanceCount
    with: {"resourceLimits[].maxInstanceCount": 3}
    valid: [-1, 0, 3]
    invalid: [4]
    advised: [-5]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: resourceLimits[].maxInstanceCount
    with: {"resourceLimits[].minInstanceCount": 2}
    valid: [-1, 2]
    advised: [-5]
    source: provider:spotinst/ocean_aws_launch_spec/fields_spotinst_ocean_aws_launch_spec.go
  - input: autoscaleDowns[].maxScaleDownPercentage
    valid: [-1, 0, 0.1, 100]
    invalid: [0.09, 100.1]
    advised: [-5]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: autoscaleHeadroomsAutomatics[].autoHeadroomPercentage
    valid: [-1, 0, 200]
    invalid: [201]
    advised: [-5]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  # These are sent as they are, but the spec states no minimum.
  - input: autoscaleHeadrooms[]
    valid: [{numOfUnits: 1, cpuPerUnit: 1024, memoryPerUnit: 0, gpuPerUnit: 0}]
    advised: [{numOfUnits: -1, cpuPerUnit: 1024}, {numOfUnits: 1, cpuPerUnit: 1024, gpuPerUnit: -1}]
    source: openapi:api/services/ocean/aws/schemas/oceanClusterLaunchSpec.yaml
  - input: updatePolicy.rollConfig.batchSizePercentage
    with: {updatePolicy.shouldRoll: true}
    valid: [100]
    invalid: [101]
    source: openapi:api/services/ocean/aws/schemas/roll/roll-batchSizePercentage.yaml

  # Numbers that the provider drops
  - input: rootVolumeSize
    valid: [0, 30]
    advised: [-5]
    source: provider:spotinst/ocean_aws_launch_spec/fields_spotinst_ocean_aws_launch_spec.go
  - input: reservedEnis
    valid: [0, 1]
    advised: [-5]
    source: provider:spotinst/ocean_aws_launch_spec/fields_spotinst_ocean_aws_launch_spec.go
  - input: createOptions.initialNodes
    valid: [0]
    advised: [-5]
    source: provider:spotinst/resource_spotinst_ocean_aws_launch_spec.go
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
    source: provider:spotinst/ocean_aws_launch_spec/fields_spotinst_ocean_aws_launch_spec.go

  # Schedules
  - input: schedulingTasks[].taskType
    with:
      schedulingTasks: [{isEnabled: true, taskType: manualHeadroomUpdate, cronExpression: "0 1 * * *", taskHeadrooms: [{numOfUnits: 1, cpuPerUnit: 1024}]}]
    valid: [manualHeadroomUpdate]
    invalid: [manualHeadroomUpdates, clusterRoll, amiAutoUpdate, ""]
    source: openapi:api/services/ocean/aws/schemas/ocean-launch-spec-scheduling.yaml
  - input: schedulingTasks[].cronExpression
    with:
      schedulingTasks: [{isEnabled: true, taskType: manualHeadroomUpdate, cronExpression: "0 1 * * *", taskHeadrooms: [{numOfUnits: 1, cpuPerUnit: 1024}]}]
    valid: ["0 8 * * 1-5"]
    invalid: [hourly, ""]
    source: openapi:api/services/ocean/aws/schemas/ocean-launch-spec-scheduling.yaml
  # No source shows what Spot does with a blank task that is switched off.
  - input: schedulingTasks[]
    advised: [{isEnabled: false, taskType: "", cronExpression: ""}]
    source: provider:spotinst/ocean_aws_launch_spec/fields_spotinst_ocean_aws_launch_spec.go
  - input: schedulingShutdownHours.timeWindows
    with: {schedulingShutdownHours.isEnabled: true}
    valid: [["Sat:08:00-Sun:08:00"]]
    invalid: [[], [weekends]]
    advised: [["Sat:08:00-Sun:08:00", "Sun:07:00-Sun:09:00"]]
    source: openapi:api/services/ocean/aws/schemas/ocean-launchSpec-shutdownHours.yaml
  - input: optimizationWindows
    valid: [{isEnabled: true, windows: [{cronExpression: "0 0 * * *", duration: 8h, effects: [ignorePdb]}]}]
    invalid: [{isEnabled: true}]
    source: openapi:api/services/ocean/aws/schemas/oceanOptimizationWindows.yaml
