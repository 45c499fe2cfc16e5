defaults:
  scheduledTasks[].isEnabled: true
sent:
  deploymentPreferences.batchSizePercentage: 0
