resource:
  resourceId: sig-74267bfd
  proxyAddress: 192.0.2.10
  check: {protocol: http, port: 80, endpoint: index.html, interval: 30, timeout: 60, healthy: 2, unhealthy: 2}
variants:
  - {check.endpoint: null, check.endPoint: index.html, check.timeout: null, check.timeOut: 10}
  - {check.timeout: 0, check.timeOut: 10}
boundaries:
  - input: check
    advised: [null]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: proxyPort
    valid: [1, 65535]
    invalid: [65536]
    advised: [0]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.protocol
    valid: [http, https]
    invalid: [htttp]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.endpoint
    invalid: [null]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml

  # The provider drops a number below 1, and Spot requires each of these.
  - input: check.port
    valid: [1, 65535]
    invalid: [-1, 0, 65536]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.interval
    valid: [10]
    invalid: [-1, 0, 9]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.healthy
    valid: [1]
    invalid: [-1, 0]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.unhealthy
    valid: [1]
    invalid: [-1, 0]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.timeout
    valid: [1]
    invalid: [-1, 0]
    source: openapi:api/services/healthCheck/schemas/healthCheckRequestSchema.yaml
  - input: check.timeOut
    valid: [0]
    advised: [-5]
    source: provider:spotinst/health_check
  - input: check.timeout
    with: {check.timeOut: 10}
    advised: [-5]
    source: provider:spotinst/health_check
