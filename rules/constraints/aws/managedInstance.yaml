rows:
  - include: elastigroup-aws-instance
  - {check: required, path: region, source: spec}
  - {check: single_item, path: deletes, source: provider}
  - {check: enum, path: managedInstanceAction.type, values: [pause, resume, recycle], source: provider}

  # Instance types
  - {path: "instanceTypes[]", include: ec2-instance-type}
  - {path: preferredType, include: ec2-instance-type}
  - {path: "preferredTypes[]", include: ec2-instance-type}
  - {check: one_architecture, path: imageId, instance_types: "instanceTypes[]", source: cloud}
  - source: spec
    each:
      - {check: exclusive, paths: [instanceTypes, resourceRequirements]}
      - {check: any_of, paths: [instanceTypes, resourceRequirements], rule: disputed-input}
      - {check: exclusive, paths: [preferredType, preferredTypes]}
      - {check: subset, of: "instanceTypes[]", each: [{path: preferredType}, {path: "preferredTypes[]"}]}

  # Strategy
  - source: spec
    each:
      - {check: enum, path: lifeCycle, values: [spot, on_demand], refused: [od]}
      - check: enum
        path: orientation
        values: [balanced, costOriented, availabilityOriented, cheapest]
        refused: [equalAzDistribution]
      - {check: enum, path: healthCheckType, values: [EC2, ELB, TARGET_GROUP]}
      - {check: time_window, path: "optimizationWindows[]"}
      - {check: required, path: optimizationWindows, when: {revertToSpot.performAt: timeWindow}}
  - check: equals
    path: fallbackToOndemand
    expected: true
    rule: ignored-input
    source: provider
    message: "{path} is false, which the provider drops on create. Create the node with true, then change it."

  # Disks and network
  - {check: required, source: spec, since: 0.2.0, each: [{path: vpcId}, {path: subnetIds}]}  # The provider lets empty ones through.
  - include: aws-mapping-needs-ebs
  - include: ec2-mappings
  - {at: "blockDeviceMappings[].ebs", each: [{include: ebs-volume}, {include: ebs-fixed-iops}]}
  - {path: securityGroupIds, include: ec2-security-groups}
  - {path: "securityGroupIds[]", include: ec2-security-group-id}
  - {at: "loadBalancers[]", include: aws-load-balancer}
  - check: starts_with
    path: elasticIp
    prefixes: eipalloc-
    source: spec
    note: Spot takes the allocation id, not the address.

  - at: scheduledTasks[]
    source: spec
    each:
      - include: aws-task-timing
      - {check: enum, path: taskType, values: [pause, resume, recycle], refused: [statefulRecycle]}
      - {check: cron, path: cronExpression, rule: disputed-input, note: "Spot stores any text, but the task never runs."}
