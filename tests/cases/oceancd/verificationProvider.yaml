# Spot no longer publishes Ocean CD's sources. These are those of openapi at cb502f3413.
resource:
  name: metrics
  clusterIds: [prod]
  prometheus: {address: "https://prometheus.example.com"}
boundaries:
  - input: prometheus
    advised: [null]
    source: openapi:api/services/ocean/cd/schemas/verificationProvider/oceanCDVerificationProvider.yaml
  - input: cloudWatch.iamArn
    valid: ["arn:aws:iam::123456789012:role/GetMetricData"]
    invalid: [GetMetricData]
    source: openapi:api/services/ocean/cd/schemas/verificationProvider/oceanCDVerificationProviderCloudWatch.yaml
