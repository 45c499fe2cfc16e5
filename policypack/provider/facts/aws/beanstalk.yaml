defaults:
  scheduledTasks[].isEnabled: true
sent:
  deploymentPreferences.gracePeriod: 0
  deploymentPreferences.batchSizePercentage: 0
