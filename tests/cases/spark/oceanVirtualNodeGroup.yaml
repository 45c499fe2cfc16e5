# Spot has retired the type. The sources are those of openapi at a5f69939e6.
resource: {oceanSparkClusterId: osc-0a1b2c3d, virtualNodeGroupId: ols-0a1b2c3d}
boundaries:
  - input: oceanSparkClusterId
    invalid: ["", o-0a1b2c3d]
    source: openapi:api/services/ocean/spark/schemas/oceanSparkClusterId.yaml
  - input: virtualNodeGroupId
    valid: [vng-0a1b2c3d]
    invalid: ["", o-0a1b2c3d]
    source: openapi:api/services/ocean/spark/schemas/oceanSparkAttachVirtualNodeGroup.yaml
