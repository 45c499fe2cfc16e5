rows:
  - {check: range, path: deploymentPreferences.batchSizePercentage, min: 0, max: 100, rule: disputed-input, source: spec}
  - at: managedActions.platformUpdate
    source: docs
    each:
      - {check: enum, path: performAt, values: [timeWindow, never, always]}
      - {check: time_window, path: timeWindow}
      - {check: enum, path: updateLevel, values: [patch, minor, minorAndPatch]}
