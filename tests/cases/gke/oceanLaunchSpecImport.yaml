resource: {oceanId: o-1fff54ed, nodePoolName: default-pool}
boundaries:
  - input: nodePoolName
    invalid: [""]
    source: openapi:api/services/ocean/gke/parameters/nodePoolName-query.yaml
  - input: oceanId
    valid: [o-1fff54ed]
    invalid: [ols-1fff54ed, ""]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
