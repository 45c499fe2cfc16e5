rows:
  - include: aks-node-pool
  - check: required
    path: preferredVmSizes
    when: {encryptionAtHost: true}
    rule: disputed-input
    source: spec
    note: With {input:encryptionAtHost}, it keeps Ocean to sizes that support it.

  - check: range
    source: spec
    each:
      - {path: autoscaler.autoscaleDown.maxScaleDownPercentage, min: 1, max: 100}
      - {path: autoscaler.autoscaleHeadroom.automatic.percentage, min: 0, max: 200}
      - {path: health.gracePeriod, min: 10, rule: disputed-input}
      - {path: health.healthCheckUnhealthyDurationBeforeReplacement, min: 120, max: 3600}

  - {at: scheduling.suspensionHours, include: aks-hours}
  - {at: vngTemplateScheduling.vngTemplateShutdownHours, include: aks-hours}
  - at: scheduling.tasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [clusterRoll, autoUpgradeVersion], refused: [amiAutoUpdate, manualHeadroomUpdate]}
      - {check: cron, path: cronExpression}
      - {check: enum, path: parameters.parametersUpgradeConfig.scopeVersion, values: [patch]}
      - {at: parameters.parametersClusterRoll, include: aks-scheduled-roll}
      - {at: parameters.parametersUpgradeConfig.rollParameters, include: aks-scheduled-roll}

  - {check: single_item, path: logging.export.azureBlobs, source: provider}
