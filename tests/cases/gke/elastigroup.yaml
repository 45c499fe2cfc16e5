resource:
  minSize: 1
  desiredCapacity: 2
  maxSize: 4
  instanceTypesOndemand: n1-standard-2
  instanceTypesPreemptibles: [n1-standard-2, n1-standard-4]
  preemptiblePercentage: 80
  clusterZoneName: us-central1-a
  integrationGke: {clusterId: shop, location: us-central1-a}
defaults: {ipForwarding: false}
variants:
  - {integrationGke: null, clusterId: shop}
  - {instanceTypesOndemand: null, instanceTypesPreemptibles: null}
boundaries:
  - input: minSize
    valid: [0, 2, null]
    invalid: [3]
    source: openapi:api/services/elastigroup/gcp/schemas/capacity/capacity.yaml
  - input: desiredCapacity
    valid: [1, 4]
    invalid: [5]
    source: openapi:api/services/elastigroup/gcp/schemas/capacity/capacity.yaml
  - input: maxSize
    valid: [2]
    invalid: [1, 0, null]
    reported_at: desiredCapacity
    source: openapi:api/services/elastigroup/gcp/schemas/capacity/capacity.yaml
  - input: minSize
    advised: [-1, -5]
    source: provider:spotinst/elastigroup_gke
  - input: desiredCapacity
    advised: [-1, -5]
    source: provider:spotinst/elastigroup_gke
  - input: maxSize
    advised: [-1, -5]
    source: provider:spotinst/elastigroup_gke
  - input: preemptiblePercentage
    valid: [0, 100]
    invalid: [-1, 101]
    source: openapi:api/services/elastigroup/gcp/schemas/strategy/strategy.yaml
  - input: integrationGke.clusterId
    valid: [shop]
    invalid: [null, ""]
    source: provider:spotinst/resource_spotinst_elastigroup_gke.go
  - input: nodeImage
    valid: [COS, UBUNTU]
    invalid: [UBUNTO]
    source: provider:docs/resources/elastigroup_gke.md

  # Numbers that the provider drops
  - input: scalingUpPolicies[].cooldown
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingUpPolicies[].evaluationPeriods
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingUpPolicies[].period
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingUpPolicies[].adjustment
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingUpPolicies[].threshold
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingDownPolicies[].cooldown
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingDownPolicies[].evaluationPeriods
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingDownPolicies[].period
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingDownPolicies[].adjustment
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: scalingDownPolicies[].threshold
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_scaling_policies
  - input: instanceTypesCustoms[].memoryGib
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_instance_types
  - input: instanceTypesCustoms[].vcpu
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_instance_types
  - input: gpu[].count
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_gpu
  - input: backendServices[].backendBalancing.maxRatePerInstance
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_launch_configuration
  - input: integrationDockerSwarm.masterPort
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_integrations
  - input: integrationGke.autoscaleCooldown
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_integrations
  - input: integrationGke.autoscaleDown.evaluationPeriods
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_integrations
  - input: integrationGke.autoscaleHeadroom.cpuPerUnit
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_integrations
  - input: integrationGke.autoscaleHeadroom.memoryPerUnit
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_integrations
  - input: integrationGke.autoscaleHeadroom.numOfUnits
    valid: [0]
    advised: [-5]
    source: provider:spotinst/elastigroup_gcp_integrations
