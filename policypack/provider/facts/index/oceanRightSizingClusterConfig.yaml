defaults:
  config.adjustLimitOnDownsize: false
  config.downsideOnly: false
sent:
  config.recommendationsCpuPercentile: 0
  config.recommendationsMemoryPercentile: 0
