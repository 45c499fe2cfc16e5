defaults:
  scheduledTasks[].isEnabled: true
negative_is_unset:
  - minSize
  - desiredCapacity
  - maxSize
sent:
  deploymentPreferences.gracePeriod: 0
  deploymentPreferences.batchSizePercentage: 0
