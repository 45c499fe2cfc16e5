resource:
  oceanId: o-0a1b2c3d
  clusterIdentifier: shop
  config: {recommendationsCpuPercentile: 95, recommendationsMemoryPercentile: 100}
defaults:
  config.adjustLimitOnDownsize: false
  config.downsideOnly: false
boundaries:
  - input: oceanId
    invalid: ["", ols-0a1b2c3d]
    source: provider:spotinst/ocean_right_sizing_cluster_config/fields_spotinst_ocean_right_sizing_cluster_config.go
  # A 0 makes the same request as an omitted percentile.
  - input: config.recommendationsCpuPercentile
    valid: [85, 90, 95, 99]
    invalid: [-1, 84, 100]
    advised: [null, 0]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingSetClusterRecommendationsPercentileRequest.yaml
  - input: config.recommendationsMemoryPercentile
    valid: [85, 90, 95, 100]
    invalid: [-1, 84, 99]
    advised: [null, 0]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingSetClusterRecommendationsPercentileRequest.yaml
