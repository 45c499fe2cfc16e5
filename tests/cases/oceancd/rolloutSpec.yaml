# Spot no longer publishes Ocean CD's sources. These are those of openapi at cb502f3413 and help at e9b228ef4b.
resource:
  rolloutSpecName: shop
  spotDeployments: [{spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: web}]
  strategy: {strategyName: slow-canary}
defaults:
  traffic.alb.stickinessConfig.durationSeconds: -1
  traffic.istio.virtualServices[].tlsRoutes[].port: -1
spot_defaults:
  provider:docs/resources/oceancd_rollout_spec.md:
    failurePolicy.action: abort
boundaries:
  - input: rolloutSpecName
    invalid: [""]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpec.yaml
  - input: failurePolicy.action
    valid: [abort, pause, promote]
    invalid: [abrot]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpecFailurePolicy.yaml
  - input: strategy.strategyName
    valid: [{$repeat: a, times: 63}]
    invalid: ["", {$repeat: a, times: 64}]
    source: help:src/docs/ocean-cd/getting-started/rollout-entities/canary-strategy.md

  # Deployments
  - input: spotDeployments
    invalid: [null, []]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpec.yaml
  - input: spotDeployments
    with: {spotDeployment: {spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: web}}
    valid: [null]
    invalid: [[{spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: web}]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpec.yaml
  - input: spotDeployments
    valid: [{$repeat: [{spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: "web#"}], times: 2}]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpec.yaml
  - input: spotDeployments
    with: {traffic: {stableService: web, canaryService: web-canary}}
    valid: [[{spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: web}]]
    invalid:
      - {$repeat: [{spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: "web#"}], times: 2}
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpec.yaml
  # The input is a set, so equal items reach Spot once.
  - input: spotDeployments
    advised:
      - [{spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: web}, {spotDeploymentsClusterId: prod, spotDeploymentsNamespace: shop, spotDeploymentsName: web}]
    source: provider:spotinst/oceancd_rollout_spec_spot_deployment/fields_spotinst_oceancd_rollout_spec_spot_deployment.go

  # Traffic
  - input: traffic.alb
    with: {traffic.pingPong: {pingService: ping, pongService: pong}}
    valid: [{albIngress: web, albRootService: web, servicePort: 443}]
    invalid: [null]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpecTrafficPingPong.yaml
  - input: traffic.alb.servicePort
    with: {traffic.alb: {albIngress: web, albRootService: web, servicePort: 443}}
    valid: [1, 65535]
    invalid: [0, 65536]
    source: kubernetes/kubernetes:staging/src/k8s.io/apimachinery/pkg/util/validation/validation.go
  - input: traffic.alb.stickinessConfig
    with: {traffic.alb: {albIngress: web, albRootService: web, servicePort: 443}}
    valid: [{enabled: true, durationSeconds: 1}, {enabled: true, durationSeconds: 604800}, {enabled: false, durationSeconds: 0}]
    invalid: [{enabled: true, durationSeconds: 0}, {enabled: true, durationSeconds: 604801}]
    source: boto/botocore:botocore/data/elbv2/2015-12-01/service-2.json
  - input: traffic.istio.virtualServices
    valid: [[{virtualServiceName: web}]]
    invalid: [[]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpecTrafficIstio.yaml
  - input: traffic.istio.virtualServices[].tlsRoutes[].port
    with: {"traffic.istio.virtualServices[].virtualServiceName": web}
    valid: [-1, 1, 65535]
    invalid: [0, 65536]
    source: kubernetes/kubernetes:staging/src/k8s.io/apimachinery/pkg/util/validation/validation.go
  - input: traffic.ambassador.mappings
    valid: [[stable-mapping]]
    invalid: [[]]
    source: openapi:api/services/ocean/cd/schemas/oceanCDRolloutSpecTrafficAmbassador.yaml
