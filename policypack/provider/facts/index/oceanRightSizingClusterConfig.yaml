defaults:
  config.adjustLimitOnDownsize: false
  config.downsideOnly: false
zero_is_unset:  # The provider sends the same 0 when they are omitted.
  - config.recommendationsCpuPercentile
  - config.recommendationsMemoryPercentile
sent:
  config.recommendationsCpuPercentile: 0
  config.recommendationsMemoryPercentile: 0
