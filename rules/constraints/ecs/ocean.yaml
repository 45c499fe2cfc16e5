rows:
  - include: ocean-aws-cluster
  - include: ocean-aws-node
  - include: aws-roll
  - {check: not_empty, source: spec, since: 0.2.0, each: [{path: region}, {path: clusterName}]}
  - {at: "blockDeviceMappings[].ebs", include: ebs-fixed-iops}
  - {path: securityGroupIds, include: ec2-security-groups}
  - {path: "securityGroupIds[]", include: ec2-security-group-id}

  # Capacity. The provider does not send a 0 on create.
  - include: aws-capacity
  - {check: ordered, paths: [minSize, desiredCapacity, maxSize], skip_zero: [desiredCapacity, maxSize], source: spec}
  - check: none_of
    path: maxSize
    values: [0]
    rule: ignored-input
    source: provider
    message: "{path} is 0, which the provider drops on create, so a new cluster may grow to 1000. Create it with 1."

  - {check: range, path: drainingTimeout, min: 0, rule: disputed-input, source: spec, since: 0.2.0}

  - at: autoscaler
    source: spec
    each:
      - {check: range, path: cooldown, min: 180}
      - {check: range, at: resourceLimits, min: 1, each: [{path: maxVcpu}, {path: maxMemoryGib}]}
      - {check: range, path: down.maxScaleDownPercentage, min: 0.1, max: 100, source: docs}
      - check: ignored
        unless: {isAutoConfig: true}
        note: It needs {input:isAutoConfig}, which is sent as false when omitted.
        each:
          - path: enableAutomaticAndManualHeadroom
          - {path: autoHeadroomPercentage, when: {autoHeadroomPercentage: {above: 0}}}

  - at: scheduledTasks[].tasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [clusterRoll], refused: [manualHeadroomUpdate, roll]}
      - {check: cron, path: cronExpression, rule: disputed-input, note: "Spot stores any text, but the task never runs."}
  - at: optimizeImages
    source: spec
    each:
      - {check: enum, path: performAt, values: [always, never, timeWindow]}
      - {check: required, path: timeWindows, when: {performAt: timeWindow}}
      - {check: time_window, path: "timeWindows[]"}
