rows:
  - include: ocean-aws-launch-spec
  - include: ocean-aws-kubernetes-node
  - check: single_item
    source: provider
    each:
      - path: resourceLimits
      - path: autoscaleDowns
      - path: autoscaleHeadroomsAutomatics
      - path: elasticIpPools
      - path: ephemeralStorages

  # Instance types
  - {check: exclusive, paths: [instanceTypes, instanceTypesFilters], source: spec}
  - {at: instanceTypesFilters, include: ocean-aws-filters}
  - check: forbidden
    path: instanceTypes
    when: {instanceTypesFilters.excludeMetal: false}  # The default that even an empty block has.
    rule: disputed-input
    source: provider
    message: >-
      {path} is set beside {input:instanceTypesFilters}, which Spot has refused even when it is empty. Remove one of
      them.
  - {path: "preferredOdTypes[]", include: ec2-instance-type}
  - at: capacityReservations
    each:
      - check: starts_with
        path: ids[]
        prefixes: cr-
        rule: disputed-input
        source: cloud
        note: It is the id of an EC2 capacity reservation, not an ARN.
      - check: required
        path: ids
        when: {fallback: true}
        rule: disputed-input
        source: docs
        note: Without it there is no reservation to fall back from.

  # Kubernetes
  - {at: "labels[]", include: ocean-aws-label}
  - {at: "taints[]", include: ocean-aws-label}
  - check: unique
    path: labels[].key
    twins_collapse: true
    rule: disputed-input
    source: cloud
    since: 0.2.0
    note: A node has one value for each label.
  - {check: enum, path: "taints[].effect", values: [NoSchedule, PreferNoSchedule, NoExecute], source: docs}
  - check: none_of
    path: labels[].key
    source: spec
    message: "{path} is {value}, a built-in label that Spot refuses here. Remove it; nodes get it anyway."
    values:
      - kubernetes.io/hostname
      - kubernetes.io/os
      - kubernetes.io/arch
      - beta.kubernetes.io/os
      - beta.kubernetes.io/arch
      - beta.kubernetes.io/instance-type
      - node.kubernetes.io/instance-type
      - topology.kubernetes.io/zone
      - topology.kubernetes.io/region
      - failure-domain.beta.kubernetes.io/zone
      - failure-domain.beta.kubernetes.io/region
      - spotinst.io/node-lifecycle

  # Strategy and scaling
  - {path: "strategies[].orientation.availabilityVsCost", include: ocean-aws-orientation}
  - {check: ordered, paths: ["resourceLimits[].minInstanceCount", "resourceLimits[].maxInstanceCount"], source: spec}
  - check: range
    source: spec
    each:
      - {path: "strategies[].drainingTimeout", min: 300, note: Only the cluster takes less.}
      - {path: "autoscaleDowns[].maxScaleDownPercentage", min: 0.1, max: 100}
      - {path: "autoscaleHeadroomsAutomatics[].autoHeadroomPercentage", max: 200}
      - {path: "autoscaleHeadrooms[].gpuPerUnit", min: 0, rule: disputed-input}
      - {path: "schedulingTasks[].taskHeadrooms[].gpuPerUnit", min: 0, rule: disputed-input}

  # Schedules
  - {at: optimizationWindows, include: ocean-aws-optimization-windows}
  - at: schedulingShutdownHours
    each:
      - include: ocean-aws-shutdown-hours
      - {check: disjoint_windows, path: "timeWindows[]", rule: disputed-input, source: docs}
