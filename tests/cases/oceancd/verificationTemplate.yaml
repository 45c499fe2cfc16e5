# Spot no longer publishes Ocean CD's sources. These are those of openapi at cb502f3413.
resource:
  name: errors
  metrics:
    - metricsName: 5xx
      interval: 1m
      count: 5
      successCondition: result[0] <= 0.05
      providers: [{prometheus: {prometheusQuery: "sum(rate(http_errors_total[1m]))"}}]
defaults:
  metrics[].baseline.maxRange: -1
  metrics[].baseline.minRange: -1
  metrics[].consecutiveErrorLimit: -1
  metrics[].count: -1
  metrics[].failureLimit: -1
  metrics[].providers[].cloudWatch.metricDataQueries[].metricStat.metricPeriod: -1
  metrics[].providers[].cloudWatch.metricDataQueries[].period: -1
  metrics[].providers[].web.timeoutSeconds: -1
spot_defaults:
  provider:docs/resources/oceancd_verification_template.md:
    metrics[].consecutiveErrorLimit: 4
    metrics[].failureLimit: 0
boundaries:
  - input: args[]
    valid: [{argName: app, value: web}, {argName: token, valueFrom: {secretKeyRef: {name: api, key: token}}}]
    invalid: [{argName: token, value: web, valueFrom: {secretKeyRef: {name: api, key: token}}}]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplate.yaml
  - input: metrics
    invalid: [null, []]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplate.yaml

  # Measurements
  - input: metrics[].interval
    valid: [30s, 5m, 1h]
    invalid: [null, 5 minutes]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  - input: metrics[].interval
    with: {"metrics[].count": 2}
    invalid: [null]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  - input: metrics[].interval
    with: {"metrics[].count": 1}
    valid: [null]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  - input: metrics[].interval
    with: {"metrics[].providers": [{jenkins: {pipelineName: smoke, timeout: 2m, jenkinsInterval: 5s}}]}
    valid: [null]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  - input: metrics[].initialDelay
    valid: [1m]
    invalid: [1 minute]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  # The provider drops only -1, but the spec states no minimum.
  - input: metrics[].count
    valid: [-1, 0]
    advised: [-2]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  - input: metrics[].failureLimit
    valid: [-1, 0]
    advised: [-2]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml
  - input: metrics[].consecutiveErrorLimit
    valid: [-1, 0]
    advised: [-2]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetric.yaml

  # Baseline
  - input: metrics[].baseline.threshold
    with: {"metrics[].baseline.baselineProviders": [{prometheus: {prometheusQuery: up}}]}
    valid: ["<", ">", "<=", ">=", "=", range]
    invalid: ["==", "!="]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricBaseline.yaml
  - input: metrics[].baseline.baselineProviders[]
    with: {"metrics[].baseline.threshold": ">"}
    valid: [{datadog: {datadogQuery: "avg:cpu{*}", duration: 5m}}]
    invalid: [{}, {datadog: {datadogQuery: "avg:cpu{*}", duration: 5 minutes}}]
    advised: [{newRelic: {newRelicQuery: FROM Metric SELECT count(*)}}]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricBaselineProvider.yaml

  # Tools
  - input: metrics[].providers[]
    invalid: [{}]
    advised:
      - {newRelic: {newRelicQuery: FROM Metric SELECT count(*)}}
      - {job: {specs: [{backoffLimit: 1}]}}
      - {prometheus: {prometheusQuery: up}, web: {url: "https://example.com"}}
    source: provider:spotinst/oceancd_verification_template_metrics/fields_spotinst_oceancd_verification_template_metrics.go
  - input: metrics[].providers[].datadog
    with: {"metrics[].providers": [{}]}
    valid: [{datadogQuery: "avg:cpu{*}", duration: 1m}]
    invalid: [{duration: 1m}, {datadogQuery: "avg:cpu{*}", duration: 1 minute}]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricDatadog.yaml
  - input: metrics[].providers[].jenkins.jenkinsInterval
    with: {"metrics[].providers": [{jenkins: {pipelineName: smoke, timeout: 2m, jenkinsInterval: 5s}}]}
    invalid: [5 seconds]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricJenkins.yaml
  - input: metrics[].providers[].jenkins.timeout
    with: {"metrics[].providers": [{jenkins: {pipelineName: smoke, timeout: 2m, jenkinsInterval: 5s}}]}
    advised: [120s/2m]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricJenkins.yaml
  - input: metrics[].providers[].web.method
    with: {"metrics[].providers": [{web: {url: "https://example.com/health"}}]}
    valid: [GET, POST, PUT]
    invalid: [PSOT]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricWeb.yaml

  # CloudWatch
  - input: metrics[].providers[].cloudWatch.metricDataQueries
    with: {"metrics[].providers": [{}]}
    valid: [{$repeat: [{id: "q#", expression: "1"}], times: 500}, [{id: a, expression: "1"}, {id: a, expression: "1"}]]
    invalid: [{$repeat: [{id: "q#", expression: "1"}], times: 501}, [{id: a, expression: "1"}, {id: a, expression: "2"}]]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricCloudWatch.yaml
  - input: metrics[].providers[].cloudWatch.metricDataQueries[]
    with: {"metrics[].providers": [{}]}
    invalid: [{id: cpu}, {id: cpu, expression: "1", metricStat: {stat: Average}}]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricCloudWatch.yaml
  - input: metrics[].providers[].cloudWatch.metricDataQueries[].id
    with:
      "metrics[].providers": [{cloudWatch: {metricDataQueries: [{id: cpu, metricStat: {stat: Average, metric: {metricName: CPUUtilization}}}]}}]
    valid: [errorRate_1, {$repeat: a, times: 255}]
    invalid: [Errors, 5xx, error-rate, {$repeat: a, times: 256}]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricCloudWatch.yaml
  - input: metrics[].providers[].cloudWatch.metricDataQueries[].metricStat.metric.dimensions
    with:
      "metrics[].providers": [{cloudWatch: {metricDataQueries: [{id: cpu, metricStat: {stat: Average, metric: {metricName: CPUUtilization}}}]}}]
    valid: [{$repeat: [{dimensionName: "d#", dimensionValue: a}], times: 30}]
    invalid: [{$repeat: [{dimensionName: "d#", dimensionValue: a}], times: 31}]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricCloudWatch.yaml
  - input: metrics[].providers[].cloudWatch.metricDataQueries[].metricStat.unit
    with:
      "metrics[].providers": [{cloudWatch: {metricDataQueries: [{id: cpu, metricStat: {stat: Average, metric: {metricName: CPUUtilization}}}]}}]
    valid:
      - Seconds
      - Microseconds
      - Milliseconds
      - Bytes
      - Kilobytes
      - Megabytes
      - Gigabytes
      - Terabytes
      - Bits
      - Kilobits
      - Megabits
      - Gigabits
      - Terabits
      - Percent
      - Count
      - Bytes/Second
      - Kilobytes/Second
      - Megabytes/Second
      - Gigabytes/Second
      - Terabytes/Second
      - Bits/Second
      - Kilobits/Second
      - Megabits/Second
      - Gigabits/Second
      - Terabits/Second
      - Count/Second
      - None
    invalid: [Percnt]
    source: openapi:api/services/ocean/cd/schemas/verificationTemplate/oceanCDVerificationTemplateMetricCloudWatch.yaml
