defaults:
  recommendationApplicationBoundaries[].cpuMax: -1
  recommendationApplicationBoundaries[].cpuMin: -1
  recommendationApplicationBoundaries[].memoryMax: -1
  recommendationApplicationBoundaries[].memoryMin: -1
  recommendationApplicationMinThresholds[].cpuPercentage: -1
  recommendationApplicationMinThresholds[].memoryPercentage: -1
  recommendationApplicationOverheadValues[].cpuPercentage: -1
  recommendationApplicationOverheadValues[].memoryPercentage: -1
zero_is_unset:
  - recommendationApplicationIntervals[].monthlyRepetitionBases[].intervalMonths[]
spot_defaults:
  recommendationApplicationMinThresholds[].cpuPercentage: 0.05
  recommendationApplicationMinThresholds[].memoryPercentage: 0.05
  recommendationApplicationOverheadValues[].cpuPercentage: 0.1
  recommendationApplicationOverheadValues[].memoryPercentage: 0.1
