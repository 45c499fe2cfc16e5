rows:
  - include: gke-ocean-nodes

  # Capacity. An omitted limit comes from the imported cluster, and so does a maxSize of 0. The provider sends an omitted
  # desiredCapacity as 0, so a written 0 cannot be held against minSize either.
  - check: ordered
    unless: {maxSize: 0}
    source: spec
    each:
      - {paths: [minSize, desiredCapacity, maxSize], when: {desiredCapacity: {not: 0}}}
      - {paths: [minSize, maxSize], when: {desiredCapacity: 0}}
  - {check: enum, path: "strategies[].provisioningModel", values: [SPOT, PREEMPTIBLE], refused: [STANDARD, ON_DEMAND], source: spec}

  # Machine types
  - {check: exclusive, paths: [whitelists, blacklists, filters], source: spec}
  - {path: "whitelists[]", include: gcp-machine-type}
  - {path: "blacklists[]", include: gcp-machine-type}
  - check: gcp_disk_fits
    path: rootVolumeType
    machines: ["whitelists[]", "filters.includeFamilies[]"]
    rule: unusable-machine-type  # Never more than advice, as a launch spec may bring its own disk type.
    source: cloud
    samples:
      good: {/rootVolumeType: pd-balanced, /whitelists: [c3-standard-4]}
      bad: {/rootVolumeType: pd-standard, /whitelists: [c3-standard-4]}

  # Autoscaler
  - at: autoscaler
    source: spec
    each:
      - {check: range, path: cooldown, min: 180}
      - {check: range, path: down.evaluationPeriods, min: 3}
      - {check: range, path: down.maxScaleDownPercentage, max: 100}
      - {check: range, path: autoHeadroomPercentage, max: 200}
      - check: equals
        path: isAutoConfig
        expected: true
        when: {enableAutomaticAndManualHeadroom: true}
        rule: conflicting-inputs
        note: Or turn {input:enableAutomaticAndManualHeadroom} off, as it adds manual headroom to the automatic one.
      - check: ignored
        path: autoHeadroomPercentage
        when: {isAutoConfig: false}
        unless: {autoHeadroomPercentage: 0, enableAutomaticAndManualHeadroom: true}
        note: Remove it, or set {input:isAutoConfig} to true.

  # Backend services
  - at: backendServices[]
    each:
      - include: gcp-backend-service
      - {include: gcp-named-ports, when: {locationType: global}}
      - {check: required, path: scheme, when: {locationType: regional}, source: spec, note: A regional service needs it.}
      - check: ignored
        path: namedPorts
        source: provider
        note: The provider sends it only with a {input:locationType} of "global".
        each: [{when: {locationType: regional}}, {when: {locationType: unset}}]

  # Rolls and schedules
  - {check: range, path: updatePolicy.rollConfig.batchMinHealthyPercentage, max: 100, source: spec}
  - {check: ignored, path: updatePolicy.rollConfig.launchSpecIds, source: provider, note: "The provider never sends it, so the whole cluster rolls."}
  - at: scheduledTasks[]
    source: spec
    each:
      - {path: "shutdownHours.timeWindows[]", each: [{check: time_window}, {check: disjoint_windows}]}
      - at: tasks[]
        each:
          - {check: enum, path: taskType, values: [clusterRoll], refused: [amiAutoUpdate, manualHeadroomUpdate]}
          - {check: cron, path: cronExpression}
  - at: scheduledTasks[].tasks[].taskParameters.clusterRoll
    source: spec
    each:
      - {check: range, path: batchSizePercentage, min: 0, max: 100}
      - {check: range, path: batchMinHealthyPercentage, min: 1, max: 100}
      - {check: max_length, path: comment, max: 256}

  - {check: single_item, source: provider, each: [{path: autoUpdates}, {path: scheduledTasks}]}
