rows:
  - include: elastigroup-aws-instance
  - include: aws-log-export
  - {path: securityGroups, include: ec2-security-groups}
  - {path: "securityGroups[]", include: ec2-security-group-id}
  - check: required
    at: metadataOptions
    path: httpPutResponseHopLimit
    rule: disputed-input
    source: provider
    note: The provider sends 0 in its place, and Spot documents 1 to 64.

  # Capacity
  - {check: ordered, paths: [minSize, desiredCapacity, maxSize], source: spec}
  - check: required
    path: maxSize
    rule: disputed-input
    source: provider
    note: The provider sends 0 in its place, which is below the other capacities.
    each: [{when: {desiredCapacity: {above: 0}}}, {when: {minSize: {above: 0}}}]
  - check: ordered
    paths: [minSize, desiredCapacity]
    omitted: judge
    when: {desiredCapacity: unset}
    rule: disputed-input  # A group that exists keeps its own target, and works.
    source: provider
    note: Spot refuses to create such a group.
    samples: {good: {/minSize: 0}, bad: {/minSize: 1}}
  - when: {waitForCapacity: {above: 0}}
    source: provider
    each:
      - check: ordered
        paths: [waitForCapacity, desiredCapacity]
        omitted: judge
        note: The apply fails after the group has been created.
      - check: ignored
        path: waitForCapacity
        unless: {waitForCapacityTimeout: {above: 0}}
        note: Nothing waits without a {input:waitForCapacityTimeout}.
  - {check: enum, path: capacityUnit, values: [instance, weight], source: spec}
  - check: none_of
    path: capacityUnit
    values: [weight]
    rule: disputed-input
    source: spec
    message: '{path} is "weight", which the ECS and Kubernetes integrations do not support. Use "instance".'
    each: [{when: {integrationEcs: set}}, {when: {integrationKubernetes: set}}]

  # Strategy
  - {check: exclusive, paths: [spotPercentage, ondemandCount], source: provider}
  - {check: single_item, path: scalingStrategies, source: provider}
  - source: spec
    each:
      - check: enum
        path: orientation
        values: [balanced, costOriented, availabilityOriented, equalAzDistribution, cheapest]
      - {check: range, path: ondemandCount, min: 0}
      - {check: range, path: maxReplacementsPercentage, min: 0, max: 100}  # The provider refuses less than -1.
      - {check: enum, path: "scalingStrategies[].terminationPolicy", values: [default, newestInstance]}
      - {check: required, at: revertToSpot, path: timeWindows, when: {performAt: timeWindow}}
      - {check: time_window, path: "revertToSpot.timeWindows[]"}
      - {check: enum, path: "signals[].name", values: [INSTANCE_READY, INSTANCE_READY_TO_SHUTDOWN]}
      - {check: range, path: "signals[].timeout", min: 60, max: 1800}
      - check: enum
        path: healthCheckType
        values: [EC2, ELB, TARGET_GROUP, HCS, ECS_CLUSTER_INSTANCE, K8S_NODE, NOMAD_NODE, OPSWORKS, CUSTOM]

  # Instance types
  - {path: instanceTypesOndemand, include: ec2-instance-type}
  - {path: "onDemandTypes[]", include: ec2-instance-type}
  - {path: "instanceTypesSpots[]", include: ec2-instance-type}
  - {path: "instanceTypesPreferredSpots[]", include: ec2-instance-type}
  - {path: "instanceTypesWeights[].instanceType", include: ec2-instance-type}
  - source: spec
    each:
      - {check: exclusive, paths: [instanceTypesOndemand, onDemandTypes]}
      - {check: any_of, paths: [instanceTypesOndemand, onDemandTypes], when: {resourceRequirements: unset}}
      - {check: exclusive, paths: [instanceTypesSpots, resourceRequirements]}
      - {check: any_of, paths: [instanceTypesSpots, resourceRequirements], rule: disputed-input}
      - {check: subset, path: "instanceTypesPreferredSpots[]", of: "instanceTypesSpots[]"}
      - {check: range, path: cpuOptions.threadsPerCore, min: 1, max: 2}
      - check: ignored
        path: instanceTypesWeights
        unless: {capacityUnit: weight, "itfs[].weightStrategy": custom}
        note: Weights count only when {input:capacityUnit} is "weight".

  # Images
  - {check: exclusive, paths: [imageId, images], source: spec}
  - {check: any_of, paths: [imageId, images], source: cloud}
  - {path: "images[].images[].id", include: ec2-image}
  - {check: single_item, path: images, source: provider, note: "List every AMI in images[0].images."}
  - check: one_architecture
    path: imageId
    instance_types: ["instanceTypesSpots[]", instanceTypesOndemand, "onDemandTypes[]"]
    source: cloud
  - check: max_items
    path: images[].images
    max: 1
    source: spec
    note: Spot takes several images neither on a stateful group nor with a container integration.
    each:
      - when: {persistRootDevice: true}
      - when: {persistBlockDevices: true}
      - when: {integrationEcs: set}
      - when: {integrationKubernetes: set}
      - when: {integrationNomad: set}
      - when: {integrationDockerSwarm: set}

  # Zones
  - {check: exclusive, paths: [subnetIds, availabilityZones], source: provider}
  - {check: any_of, paths: [subnetIds, availabilityZones], source: spec}
  - {check: required, path: region, when: {subnetIds: set}, source: spec, note: "Spot needs it beside {input:subnetIds}."}
  - check: matches
    path: availabilityZones[]
    pattern: "(?s)[^:]+:[^:].*"
    expect: it as zone:subnet, since the provider drops an entry without a subnet
    rule: ignored-input
    source: provider
    samples: {good: "us-west-2a:subnet-0a1b2c3d", bad: us-west-2a}
  - check: zone_in_region
    path: availabilityZones[]
    region: region
    rule: disputed-input
    source: cloud
    samples:
      good: {/region: us-west-2, "/availabilityZones[]": "us-west-2a:subnet-0a1b2c3d"}
      bad: {/region: us-east-1, "/availabilityZones[]": "us-west-2a:subnet-0a1b2c3d"}
  - check: listed_zone
    path: preferredAvailabilityZones[]
    of: availabilityZones[]
    rule: invalid-value
    source: spec
  - check: forbidden
    path: preferredAvailabilityZones
    when: {orientation: equalAzDistribution}
    source: spec
    note: The orientation equalAzDistribution prefers no zone.

  # Disks
  - {check: unique, path: "ebsBlockDevices[].deviceName", twins_collapse: true, source: cloud}
  - at: ebsBlockDevices[]
    each:
      - include: ebs-volume
      - include: ebs-dynamic-size
      - {path: deviceName, include: ebs-device-name}
      - {when: {deviceName: [/dev/xvda, /dev/sda1]}, include: ebs-root-volume}
      - include: ebs-dynamic-iops
      - {check: enum, path: dynamicVolumeSize.resource, values: [CPU, MEMORY], source: docs}
  - check: ignored
    path: ephemeralBlockDevices
    when: {ebsBlockDevices: unset}
    source: provider
    note: The provider drops it on create unless {input:ebsBlockDevices} is given too.

  # Network
  - at: networkInterfaces[]
    source: provider
    each:
      - {check: format, path: secondaryPrivateIpAddressCount, format: integer}
      - check: exclusive
        paths: [networkInterfaceId, associatePublicIpAddress]
        note: Only a new interface can ask for a public address.
  - check: matches
    path: elasticIps[]
    pattern: "(?s)(?:eipalloc-.*)?"
    expect: the allocation id, which starts with eipalloc-, not the address
    source: spec
    samples: {good: eipalloc-0a1b2c3d, bad: 203.0.113.7}
  - check: matches
    path: targetGroupArns[]
    source: provider
    each:
      - pattern: '(?s)(?:\s*arn:aws[a-z-]*:elasticloadbalancing:[^:]*:\d{12}:targetgroup/[^/]*/.*)?'
        expect: the ARN of a target group, not its name or the ARN of its load balancer
        samples:
          good: arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop/0a1b2c3d
          bad: arn:aws:elasticloadbalancing:us-west-2:123456789012:loadbalancer/app/shop/0a1b2c3d
      - pattern: "(?s)(?!arn:aws-).*"
        expect: an ARN of the aws partition, as the provider fails at apply on one from GovCloud or China
        rule: disputed-input
        samples:
          good: arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop/0a1b2c3d
          bad: arn:aws-cn:elasticloadbalancing:cn-north-1:123456789012:targetgroup/shop/0a1b2c3d

  # Persistence
  - {check: format, path: "privateIps[]", format: ip, rule: disputed-input, source: cloud}
  - {check: ignored, path: privateIps, unless: {persistPrivateIp: true}, source: spec, note: "It needs {input:persistPrivateIp}."}
  - {check: enum, path: "statefulInstanceActions[].type", values: [pause, resume, recycle, deallocate], source: provider}
  - {check: unique, path: "statefulInstanceActions[].statefulInstanceId", source: provider}

  # Rolls
  - include: roll-without-config
  - at: updatePolicy.rollConfig
    when: {/updatePolicy.shouldRoll: true}  # Otherwise the provider sends none of this.
    source: spec
    each:
      - {check: range, path: batchSizePercentage, min: 0, max: 100, rule: disputed-input}
      - check: enum
        path: healthCheckType
        values: [EC2, ELB, TARGET_GROUP, HCS, ECS_CLUSTER_INSTANCE, K8S_NODE, NOMAD_NODE, OPSWORKS, NONE]
      - {check: enum, path: strategy.action, values: [REPLACE_SERVER, RESTART_SERVER]}
      - {check: enum, path: strategy.onFailure.actionType, values: [DETACH_OLD, DETACH_NEW]}
      - {check: range, path: strategy.batchMinHealthyPercentage, max: 100}
      - check: range
        path: waitForRollPercentage
        max: 100
        when: {waitForRollTimeout: {above: 0}}
        source: provider
        note: The provider waits for that share until it times out.
      - check: ignored
        path: waitForRollPercentage
        when: {waitForRollPercentage: {above: 0}}
        unless: {waitForRollTimeout: {above: 0}}
        source: provider
        note: Nothing waits without a {input:waitForRollTimeout}.

  # Scaling and schedules
  - {at: "scheduledTasks[]", include: elastigroup-aws-task}
  - {at: "scalingUpPolicies[]", include: elastigroup-aws-step-policy}
  - {at: "scalingDownPolicies[]", include: elastigroup-aws-step-policy}
  - {at: "multipleMetrics.metrics[]", include: cloudwatch-metric}
  - at: scalingTargetPolicies[]
    each:
      - include: cloudwatch-metric
      - {check: enum, path: source, values: [cloudWatch, spectrum], source: docs}
      - {check: multiple_of, path: period, step: 60, rule: disputed-input, source: docs}
      - {check: enum, path: predictiveMode, values: [FORECAST_AND_SCALE, FORECAST_ONLY], source: spec}

  # Integrations
  - check: range
    source: spec
    each:
      - {path: integrationEcs.autoscaleCooldown, min: 180}
      - {path: integrationNomad.autoscaleCooldown, min: 180}
      - {path: integrationEcs.autoscaleDown.maxScaleDownPercentage, max: 100, source: docs}
      - {path: integrationKubernetes.autoscaleDown.maxScaleDownPercentage, max: 100, source: docs}
      - {path: integrationDockerSwarm.autoscaleDown.maxScaleDownPercentage, min: 1, max: 100, samples: {good: 1, bad: 0.5}}
  - check: range
    max: 65535
    rule: disputed-input
    source: spec
    note: It is a TCP port.
    each: [{path: integrationNomad.masterPort}, {path: integrationDockerSwarm.masterPort}]
  - at: integrationDockerSwarm
    rule: disputed-input
    source: docs
    each:
      - {check: range, path: autoscaleCooldown, min: 180}
      - {check: multiple_of, path: autoscaleCooldown, step: 60}
      - {check: range, path: autoscaleDown.evaluationPeriods, min: 3}
  - at: integrationKubernetes
    source: docs
    each:
      - {check: enum, path: integrationMode, values: [saas, pod]}
      - {check: required, path: clusterIdentifier, when: {integrationMode: pod}}
      - {check: required, when: {integrationMode: saas}, each: [{path: apiServer}, {path: token}]}
  - {check: one_of, path: integrationRancher.version, values: ["1", "2"], rule: disputed-input, source: docs}
  - at: integrationBeanstalk
    each:
      - include: beanstalk-updates
      - {check: enum, path: deploymentPreferences.strategy.action, values: [REPLACE_SERVER, RESTART_SERVER], source: spec}
      - check: required
        path: deploymentPreferences.strategy
        rule: provider-crash
        source: provider
        note: The provider crashes at apply without it; an empty block will do.

  # Intelligent traffic flow
  - check: single_item
    source: provider
    each: [{path: itfs}, {path: "itfs[].targetGroupConfigs"}, {path: "itfs[].targetGroupConfigs[].matchers"}]
  - at: itfs[]
    source: spec
    each:
      - {check: enum, path: weightStrategy, values: [vcpu, custom]}
      - check: forbidden
        path: weightStrategy
        when: {weightStrategy: custom, /instanceTypesWeights: unset}
        message: '{path} is "custom", but {input:instanceTypesWeights} is not set. Set it, or use "vcpu".'
        samples: {good: vcpu, bad: custom}
      - {check: max_items, path: loadBalancers, max: 1, rule: disputed-input}
      - {check: range, path: migrationHealthinessThreshold, max: 100}
      - {check: range, path: defaultStaticTargetGroup.percentage, min: 0.1, max: 10}
      - {check: range, path: "loadBalancers[].listenerRules[].staticTargetGroup.percentage", min: 0.1, max: 10}
  - at: itfs[].targetGroupConfigs[]
    source: spec
    each:
      - {check: enum, values: [HTTP, HTTPS], each: [{path: protocol}, {path: healthCheckProtocol}]}
      - {check: enum, path: protocolVersion, values: [GRPC, HTTP1, HTTP2]}
      - {check: range, path: port, min: 1, max: 65535}
      - {check: range, path: healthCheckIntervalSeconds, min: 5, max: 300}
      - {check: range, path: healthCheckTimeoutSeconds, min: 2, max: 120}
      - {check: range, path: healthyThresholdCount, min: 2, max: 10}
      - {check: range, path: unhealthyThresholdCount, min: 2, max: 10}
