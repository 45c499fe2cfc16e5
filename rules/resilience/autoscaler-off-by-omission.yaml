id: autoscaler-off-by-omission
category: resilience
severity: high
summary: An autoscaler block should say whether the autoscaler is on.
why: >-
  On ECS and AKS, and in an Elastigroup's integrations, the provider sends an omitted switch as false. Adding only a
  limit or some headroom therefore turns scaling off.
fix: Set the autoscaler's switch to true.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: explicit
    message: '{path} is not set, so it is sent as false and the autoscaler is off. Set it to true.'
    each:
      - {types: [ecs/ocean], at: autoscaler, path: isEnabled}
      - {types: [azure/oceanNp], at: autoscaler, path: autoscaleIsEnabled}
      - types: [aws/elastigroup]
        path: autoscaleIsEnabled
        each:
          - {at: integrationEcs, when: {autoscaleHeadroom: set}}
          - {at: integrationEcs, when: {autoscaleIsAutoConfig: true}}
          - {at: integrationKubernetes, when: {autoscaleHeadroom: set}}
          - {at: integrationKubernetes, when: {autoscaleIsAutoConfig: true}}
          - {at: integrationNomad, when: {autoscaleHeadroom: set}}
          - {at: integrationDockerSwarm, when: {autoscaleHeadroom: set}}
      - types: [gcp/elastigroup, gke/elastigroup]
        at: integrationGke
        path: autoscaleIsEnabled
        each:
          - when: {autoscaleHeadroom: set}
          - when: {autoscaleIsAutoConfig: true}
examples:
  - type: ecs/ocean
    fails: {autoscaler: {resourceLimits: {maxVcpu: 500}}}
    path: autoscaler.isEnabled
    passes: {autoscaler: {}}
  - type: azure/oceanNp
    fails: {autoscaler: {resourceLimits: {maxVcpu: 500}}}
    path: autoscaler.autoscaleIsEnabled
    passes: {autoscaler: {autoscaleIsEnabled: false, resourceLimits: {maxVcpu: 500}}}
  - type: aws/elastigroup
    fails: {integrationEcs: {clusterName: shop, autoscaleIsAutoConfig: true}}
    path: integrationEcs.autoscaleIsEnabled
    passes: {integrationEcs: {clusterName: shop}}
  - type: gcp/elastigroup
    fails: {integrationGke: {autoscaleIsAutoConfig: true}}
    path: integrationGke.autoscaleIsEnabled
  - type: gke/elastigroup
    fails: {integrationGke: {autoscaleHeadroom: {cpuPerUnit: 1000, numOfUnits: 2}}}
    path: integrationGke.autoscaleIsEnabled
