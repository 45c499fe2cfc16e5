rows:
  - include: ocean-aws-cluster
  - include: ocean-aws-kubernetes-node
  - check: required
    rule: disputed-input
    source: docs
    each:
      - {path: controllerId, note: The controller in the cluster finds Ocean by it.}
      - {path: region}

  # Capacity. The provider sends 0 for an omitted desiredCapacity, so a written 0 cannot block a create either.
  - {check: ordered, paths: [minSize, desiredCapacity, maxSize], skip_zero: desiredCapacity, source: spec}
  - check: ordered
    paths: [minSize, desiredCapacity]
    when: {desiredCapacity: 0}
    rule: disputed-input
    source: spec
    since: 0.2.0
    samples: {good: {/minSize: 0}, bad: {/minSize: 2}}

  # Nodes
  - {check: range, path: rootVolumeSize, min: 20, source: docs}
  - {check: enum, path: spreadNodesBy, values: [count, vcpu], source: spec}
  - {check: range, path: maxReplacementLimitPercentage, min: 1, max: 100, source: spec}
  - path: healthCheckUnhealthyDurationBeforeReplacement
    source: spec
    each: [{check: range, min: 60}, {check: multiple_of, step: 60}]
  - check: forbidden
    path: primaryIpv6
    unless: {associateIpv6Address: true}
    source: spec
    message: "{path} is true, but the nodes get no IPv6 address. Set {input:associateIpv6Address} to true as well."
  - {check: range, min: 0, rule: disputed-input, source: spec, since: 0.2.0, each: [{path: drainingTimeout}, {path: gracePeriod}]}
  - {check: single_item, path: resourceTagSpecifications, source: provider}
  - {at: "attachLoadBalancers[]", include: ocean-aws-load-balancer}
  - {at: "detachLoadBalancers[]", include: ocean-aws-load-balancer}

  - at: autoscaler
    source: spec
    each:
      - check: range
        at: resourceLimits
        min: 1
        rule: disputed-input  # Spot states this minimum only for ECS.
        each: [{path: maxVcpu}, {path: maxMemoryGib}]
      - {check: range, path: autoscaleDown.maxScaleDownPercentage, min: 0.1, max: 100}
      - check: starts_with
        path: extendedResourceDefinitions[]
        prefixes: erd-
        rule: disputed-input
        note: It is the id {term:output} of the definition, not its name.
      - check: ignored
        unless: {autoscaleIsAutoConfig: true}
        note: It needs {input:autoscaleIsAutoConfig}, which is sent as false when omitted.
        each:
          - path: enableAutomaticAndManualHeadroom
          - {path: autoHeadroomPercentage, when: {autoHeadroomPercentage: {above: 0}}}

  - at: updatePolicy
    source: provider
    each:
      - {check: ignored, path: rollConfig.launchSpecIds, note: "The provider never sends it, so the whole cluster rolls."}
      - {check: ignored, path: conditionedRollParams, unless: {conditionedRoll: true}, note: "It needs {input:conditionedRoll}."}
      - check: one_of
        path: conditionedRollParams[]
        exact: true
        rule: ignored-input
        message: "{path} is {value}, so it never starts a roll. Use Terraform's name, such as image_id or whitelist."
        values: [
          associate_ipv6_address, associate_public_ip_address, attach_load_balancer, autoscaler, blacklist,
          block_device_mappings, cluster_orientation, controller_id, desired_capacity, detach_load_balancer,
          draining_timeout, ebs_optimized, fallback_to_ondemand, filters, grace_period,
          health_check_unhealthy_duration_before_replacement, iam_instance_profile, image_id, instance_metadata_options,
          instance_store_policy, key_name, load_balancers, logging, max_replacement_limit_percentage, max_size, min_size,
          monitoring, name, primary_ipv6, region, reserved_enis, resource_tag_specification, root_volume_size,
          scheduled_task, security_groups, spot_percentage, spread_nodes_by, startup_taints, subnet_ids, tags,
          update_policy, use_as_template_only, user_data, utilize_commitments, utilize_reserved_instances, whitelist,
        ]

  - {at: "scheduledTasks[].optimizationWindows", include: ocean-aws-optimization-windows}
  - at: scheduledTasks[].tasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [clusterRoll, amiAutoUpdate], refused: [manualHeadroomUpdate, roll]}
      - {check: cron, path: cronExpression}
      - {at: parameters.parametersClusterRoll, include: ocean-aws-scheduled-roll}
      - {at: parameters.amiAutoUpdate.amiAutoUpdateClusterRoll, include: ocean-aws-scheduled-roll}
      - when: {taskType: amiAutoUpdate}
        each:
          - {at: parameters.amiAutoUpdate, check: any_of, paths: [patch, minorVersion], note: One must be true.}
