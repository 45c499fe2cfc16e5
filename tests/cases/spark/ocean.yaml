# Spot has retired the type. The sources are those of openapi at a5f69939e6 and the provider at bf396c5b07.
resource:
  oceanClusterId: o-0a1b2c3d
  compute: {createVngs: true, useTaints: true}
  webhook: {useHostNetwork: true, hostNetworkPorts: [25554]}
defaults:
  ingress.controller.managed: true
  ingress.customEndpoint.enabled: false
  ingress.loadBalancer.managed: true
  ingress.privateLink.enabled: false
boundaries:
  - input: oceanClusterId
    invalid: ["", osc-0a1b2c3d]
    source: openapi:api/services/ocean/spark/schemas/oceanSparkClusterCreate.yaml
  # The spec marks neither as required.
  - input: ingress.customEndpoint
    valid: [{enabled: false}, {enabled: true, address: spark.example.com}]
    advised: [{enabled: true}]
    source: openapi:api/services/ocean/spark/schemas/oceanSparkClusterConfigIngressCustomEndpoint.yaml
  - input: ingress.privateLink
    valid: [{enabled: true, vpcEndpointService: com.amazonaws.vpce.eu-north-1.vpce-svc-0a1b}]
    advised: [{enabled: true}]
    source: openapi:api/services/ocean/spark/schemas/oceanSparkClusterConfigIngressPrivateLink.yaml
  - input: webhook.hostNetworkPorts[]
    valid: [1, 65535]
    invalid: [0, 65536]
    source: kubernetes/kubernetes:staging/src/k8s.io/apimachinery/pkg/util/validation/validation.go
  - input: spark.additionalAppNamespaces[]
    valid: [spark-apps, 1st, {$repeat: a, times: 63}]
    invalid: [Spark, spark_apps, spark.apps, apps-, {$repeat: a, times: 64}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/names.md
  - input: workspaces.storage.defaults.storageClassName
    valid: [gp3, ebs.gp3-encrypted]
    invalid: [Premium_LRS, gp3-]
    source: openapi:api/services/ocean/spark/schemas/oceanSparkClusterConfigWorkspaces.yaml
