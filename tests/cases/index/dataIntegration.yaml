resource: {name: ocean-logs, s3: {bucketName: shop-logs, subdir: ocean}}
boundaries:
  - input: status
    valid: [enabled, disabled]
    source: openapi:api/services/insights/schemas/dataIntegrationUpdate.yaml
  - input: status
    advised: [enable, "true"]
    source: provider:spotinst/dataintegration
  - input: s3
    invalid: [null]
    source: openapi:api/services/insights/schemas/dataIntegrationCreate.yaml
  - input: s3.subdir
    valid: [dev, null]
    invalid: [logs/ocean, dev/]
    source: openapi:api/services/insights/schemas/s3DataIntegrationCreate.yaml
  - input: s3.bucketName
    valid: [shop.logs-1]
    invalid: ["s3://shop-logs", "arn:aws:s3:::shop-logs", shop-logs/ocean]
    source: openapi:api/services/insights/schemas/s3DataIntegrationCreate.yaml
