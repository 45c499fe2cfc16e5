rows:
  - include: ec2-tags
  - include: aws-region
  - {check: required, path: region, source: spec}

  # Where the cluster comes from
  - {check: one_of, path: strategy, values: [new, clone, wrap], exact: true, source: provider}
  - {check: required, path: clusterId, when: {strategy: [clone, wrap]}, source: spec}
  - {check: required, path: releaseLabel, when: {strategy: new}, rule: disputed-input, source: cloud}
  - {check: required, path: availabilityZones, when: {strategy: [new, clone]}, source: spec}
  - check: ignored
    each:
      - {path: releaseLabel, when: {strategy: [clone, wrap]}, source: provider, note: Only a new cluster takes one.}
      - {path: repoUpgradeOnBoot, when: {customAmiId: unset}, source: spec, note: "It applies only to a {input:customAmiId}."}
      - {path: visibleToAllUsers, source: provider, note: The provider no longer sends it.}
  - {check: enum, path: repoUpgradeOnBoot, values: [SECURITY, NONE], source: spec}
  - {check: enum, path: provisioningTimeout.timeoutAction, values: [terminate, terminateAndRetry], source: spec}
  - check: range
    path: provisioningTimeout.timeout
    min: 15
    rule: ignored-input
    source: provider
    note: The provider does not send fewer minutes.
  - {check: range, path: retries, min: 1, max: 5, rule: disputed-input, source: docs}
  - check: single_item
    source: provider
    each: [{path: bootstrapActionsFiles}, {path: configurationsFiles}, {path: stepsFiles}]

  # Instance groups
  - {path: "masterInstanceTypes[]", include: ec2-instance-type}
  - {path: "coreInstanceTypes[]", include: ec2-instance-type}
  - {path: "taskInstanceTypes[]", include: ec2-instance-type}
  - {path: "instanceWeights[].instanceType", include: ec2-instance-type}
  - check: enum
    source: spec
    each:
      - {values: [SPOT, ON_DEMAND], each: [{path: masterLifecycle}, {path: coreLifecycle}, {path: taskLifecycle}]}
      - {values: [instance, weight], each: [{path: coreUnit}, {path: taskUnit}]}
  - {check: ordered, paths: [coreMinSize, coreDesiredCapacity, coreMaxSize], unless: {strategy: wrap}, source: spec}
  - {check: ordered, paths: [taskMinSize, taskDesiredCapacity, taskMaxSize], source: spec}
  - check: required
    rule: disputed-input
    source: provider
    note: The provider sends 0 in its place, which is below the desired capacity.
    each:
      - {path: coreMaxSize, when: {coreDesiredCapacity: {above: 0}}, unless: {strategy: wrap}}
      - {path: taskMaxSize, when: {taskDesiredCapacity: {above: 0}}}
  - {at: "masterEbsBlockDevices[]", include: emr-volumes}
  - {at: "coreEbsBlockDevices[]", include: emr-volumes}
  - {at: "taskEbsBlockDevices[]", include: emr-volumes}
  - check: max_items
    max: 1
    rule: disputed-input
    source: docs
    note: For several volumes of one kind, set {input:volumesPerInstance}.
    each: [{path: masterEbsBlockDevices}, {path: coreEbsBlockDevices}, {path: taskEbsBlockDevices}]

  # Scaling and schedules
  - {at: "coreScalingUpPolicies[]", include: emr-scaling-policy}
  - {at: "coreScalingDownPolicies[]", include: emr-scaling-policy}
  - {at: "taskScalingUpPolicies[]", include: emr-scaling-policy}
  - {at: "taskScalingDownPolicies[]", include: emr-scaling-policy}
  - at: terminationPolicies[].statements[]
    each:
      - include: cloudwatch-alarm
      - {check: enum, path: namespace, values: [AWS/ElasticMapReduce], source: spec}
  - at: scheduledTasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [setCapacity]}
      - {check: enum, path: instanceGroupType, values: [task]}
      - {check: cron, path: cron}
      - {check: ordered, paths: [minCapacity, desiredCapacity, maxCapacity]}
      - check: format
        format: integer
        source: provider
        each: [{path: minCapacity}, {path: desiredCapacity}, {path: maxCapacity}]
