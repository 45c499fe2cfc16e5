resource:
  minSize: 1
  desiredCapacity: 2
  maxSize: 4
  instanceTypesOndemand: n1-standard-2
  instanceTypesPreemptibles: [n1-standard-2, n1-standard-4]
  preemptiblePercentage: 80
  availabilityZones: [us-central1-a, us-central1-b]
  subnets: [{region: us-central1, subnetNames: [web]}]
  networkInterfaces: [{network: shop}]
  disks:
    - {boot: true, autoDelete: true, type: PERSISTENT, initializeParams: [{sourceImage: projects/shop/global/images/web}]}
defaults: {ipForwarding: false, "scheduledTasks[].isEnabled": true}
spot_defaults:
  openapi:api/services/elastigroup/gcp/schemas/strategy/strategy.yaml:
    provisioningModel: PREEMPTIBLE
    preemptiblePercentage: unknown
    fallbackToOndemand: unknown
  openapi:api/services/elastigroup/gcp/schemas/compute/shieldedInstanceConfig.yaml:
    shieldedInstanceConfig.enableSecureBoot: false
    shieldedInstanceConfig.enableIntegrityMonitoring: false
  openapi:api/services/elastigroup/gcp/schemas:
    autoHealing: unknown
variants:
  - {instanceTypesOndemand: null}
  - {instanceTypesPreemptibles: null}
  - {instanceTypesOndemand: null, instanceTypesPreemptibles: null, instanceTypesCustoms: [{vcpu: 2, memoryGib: 8}]}
boundaries:
  # Capacity and strategy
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
    source: provider:spotinst/elastigroup_gcp
  - input: desiredCapacity
    advised: [-1, -5]
    source: provider:spotinst/elastigroup_gcp
  - input: maxSize
    advised: [-1, -5]
    source: provider:spotinst/elastigroup_gcp
  - input: preemptiblePercentage
    valid: [0, 100]
    invalid: [-1, 101]
    source: openapi:api/services/elastigroup/gcp/schemas/strategy/strategy.yaml
  - input: ondemandCount
    valid: [0, 2]
    advised: [-1]
    source: openapi:api/services/elastigroup/gcp/schemas/strategy/strategy.yaml
  - input: drainingTimeout
    valid: [0, 300]
    advised: [-1]
    source: openapi:api/services/elastigroup/gcp/schemas/strategy/strategy.yaml
  - input: provisioningModel
    valid: [SPOT, PREEMPTIBLE]
    invalid: [STANDARD, ON_DEMAND, PREEMPTABLE]
    source: openapi:api/services/elastigroup/gcp/schemas/strategy/strategy.yaml
  - input: revertToPreemptibles[].performAt
    with: {optimizationWindows: ["Mon:01:00-Mon:03:00"]}
    valid: [always, never, timeWindow]
    invalid: [alway, timeWindows]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: optimizationWindows
    with: {"revertToPreemptibles[].performAt": timeWindow}
    valid: [["Mon:01:00-Mon:03:00"]]
    invalid: [null, []]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: optimizationWindows
    with: {"revertToPreemptibles[].performAt": always}
    valid: [null]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: optimizationWindows[]
    valid: ["Mon:01:00-Mon:03:00", "Mon:01-Mon:03", "Mon:1-Mon:3"]
    invalid: ["01:00-03:00", "Mon:01:00-Mon:24:00"]
    advised: ["Mon:01:00-Mon:02:00", "Mon:01:00-Mon:02:59"]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml

  # Zones and health
  - input: availabilityZones[]
    valid: [asia-east1-a, europe-west10-b, northamerica-northeast1-c]
    invalid: [us-central1, us-east-1a, "us-east1-b,us-east1-c"]
    source: openapi:api/services/elastigroup/gcp/schemas/compute/compute.yaml
  - input: preferredAvailabilityZones[]
    valid: [us-central1-b]
    invalid: [us-central1-c]
    source: openapi:api/services/elastigroup/gcp/schemas/compute/compute.yaml
  - input: healthCheckType
    valid: [K8S_NODE, BACKEND_SERVICE]
    invalid: [EC2, ELB, TARGET_GROUP, K8S_NODES]
    source: openapi:api/services/elastigroup/gcp/schemas/compute/health.yaml

  # Machine types
  - input: instanceTypesOndemand
    with: {instanceTypesPreemptibles: null}
    valid: [n2-standard-2]
    invalid: [null]
    source: provider:docs/resources/elastigroup_gcp.md
  - input: instanceTypesOndemand
    valid: [n1-standard-1, custom-4-5120, e2-micro]
    invalid: ["n1-standard-1,n1-standard-2", m5.large]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: instanceTypesPreemptibles[]
    valid: [n2-standard-128, c3-standard-8-lssd, a2-highgpu-1g]
    invalid: [n1_standard_1]
    advised: [n2-standard-1, t2d-highmem-4, q9-standard-7]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: disks[].initializeParams[].diskType
    with: {instanceTypesOndemand: null, instanceTypesPreemptibles: [n4-standard-2]}
    valid: [hyperdisk-balanced]
    invalid: [pd-standard, pd-balanced, pd-ssd, pd-extreme, local-ssd]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: disks[].initializeParams[].diskType
    with: {instanceTypesPreemptibles: [n4-standard-2]}
    advised: [pd-balanced, hyperdisk-balanced]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: disks[].initializeParams[].diskType
    with: {instanceTypesOndemand: null, instanceTypesPreemptibles: [n4-standard-2], instanceTypesCustoms: [{vcpu: 2, memoryGib: 8}]}
    advised: [pd-balanced]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: disks[].initializeParams[].diskType
    with: {instanceTypesOndemand: n4-standard-2, instanceTypesPreemptibles: null}
    valid: [pd-balanced]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: disks[].initializeParams[].sourceImage
    with: {instanceTypesOndemand: null, instanceTypesPreemptibles: [t2a-standard-2]}
    valid: [debian-cloud/debian-12-arm64, projects/shop/global/images/web]
    invalid: [debian-cloud/debian-12]
    source: GoogleCloudPlatform/guest-test-infra:concourse/pipelines/linux-image-build.jsonnet
  - input: disks[].initializeParams[].sourceImage
    valid: [debian-cloud/debian-12]
    invalid: [debian-cloud/debian-12-arm64]
    advised: [projects/shop/global/images/web-arm64]
    source: GoogleCloudPlatform/guest-test-infra:concourse/pipelines/linux-image-build.jsonnet
  - input: disks[].initializeParams[].sourceImage
    with: {"disks[].boot": false}
    valid: [debian-cloud/debian-12-arm64]
    source: GoogleCloudPlatform/guest-test-infra:concourse/pipelines/linux-image-build.jsonnet
  - input: disks[].initializeParams[].sourceImage
    with: {instanceTypesPreemptibles: [t2a-standard-2]}
    advised: [debian-cloud/debian-12]
    source: GoogleCloudPlatform/guest-test-infra:concourse/pipelines/linux-image-build.jsonnet
  - input: gpu[].type
    valid: [nvidia-tesla-k80, nvidia-tesla-p4, nvidia-tesla-p100, nvidia-tesla-t4, nvidia-tesla-v100]
    invalid: [nvidia-l4, nvidia-tesla-a100, nvidia-a100-80gb, nvidia-h100-80gb]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: gpu[].type
    with: {instanceTypesPreemptibles: [g2-standard-4]}
    advised: [nvidia-l4]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: gpu[].type
    with: {instanceTypesPreemptibles: null}
    valid: [nvidia-l4]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: disks[].initializeParams[].sourceImage
    with: {instanceTypesPreemptibles: null}
    valid: [debian-cloud/debian-12-arm64]
    source: GoogleCloudPlatform/guest-test-infra:concourse/pipelines/linux-image-build.jsonnet

  # Disks
  - input: disks[].interface
    valid: [SCSI, NVME]
    advised: [NVM]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: disks[].mode
    valid: [READ_WRITE, READ_ONLY]
    invalid: [READ_WRTIE]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: disks[].type
    valid: [PERSISTENT, SCRATCH]
    invalid: [PERSISTANT, pd-standard, pd-balanced, pd-ssd]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: disks[].initializeParams[].diskType
    with: {instanceTypesOndemand: null, instanceTypesPreemptibles: [n2-standard-2]}
    valid: [pd-ssd, pd-standard, pd-balanced, pd-extreme, hyperdisk-balanced, local-ssd]
    advised: [hyperdisk-balanced-high-availability]
    invalid: [pd-standart, PERSISTENT, SCRATCH]
    source: openapi:api/services/elastigroup/gcp/schemas/compute/disks.yaml
  - input: disks[].initializeParams[].diskSizeGb
    advised: ["20", "-5"]
    source: provider:spotinst/elastigroup_gcp_disk

  # Network
  - input: tags
    valid: [{$repeat: ["t#"], times: 64}]
    invalid: [{$repeat: ["t#"], times: 65}]
    source: https://cloud.google.com/vpc/docs/add-remove-network-tags
  - input: tags[]
    valid: [a, allow-ssh-22, {$repeat: a, times: 63}]
    invalid: [Web, allow_ssh, 1st, web-, {$repeat: a, times: 64}]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: networkInterfaces[].accessConfigs[].type
    valid: [ONE_TO_ONE_NAT]
    invalid: [ONE_TO_ONE_NET]
    source: provider:docs/resources/elastigroup_gcp.md
  - input: backendServices[].locationType
    with: {backendServices: [{serviceName: web, scheme: EXTERNAL, backendBalancing: {maxRatePerInstance: 100}}]}
    valid: [regional, global]
    invalid: [regionl, globl]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: backendServices[].scheme
    with: {backendServices: [{serviceName: web, scheme: EXTERNAL, backendBalancing: {maxRatePerInstance: 100}}]}
    valid: [INTERNAL, EXTERNAL]
    invalid: [INTERNL]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: backendServices[].namedPorts[].ports[]
    with: {backendServices: [{serviceName: web, scheme: EXTERNAL, backendBalancing: {maxRatePerInstance: 100}}]}
    valid: ["1", "65535"]
    invalid: ["0", "65536"]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: backendServices[].namedPorts[].ports[]
    with: {backendServices: [{serviceName: web, scheme: EXTERNAL, backendBalancing: {maxRatePerInstance: 100}}]}
    invalid: [http, "80-90"]
    source: provider:spotinst/elastigroup_gcp_launch_configuration
  - input: backendServices[].backendBalancing.backendBalancingMode
    with: {backendServices: [{serviceName: web, scheme: EXTERNAL, backendBalancing: {maxRatePerInstance: 100}}]}
    valid: [UTILIZATION, RATE]
    invalid: [UTILISATION]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: backendServices[].backendBalancing.maxRatePerInstance
    with: {"backendServices[].backendBalancing.backendBalancingMode": RATE}
    valid: [1]
    invalid: [null, 0]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: backendServices[].backendBalancing.maxRatePerInstance
    with: {"backendServices[].backendBalancing.backendBalancingMode": UTILIZATION}
    valid: [null]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml

  # Names, labels and metadata
  - input: instanceNamePrefix
    valid: [a, web-1, {$repeat: a, times: 36}]
    invalid: [Web, 1web, web-, web_1, {$repeat: a, times: 37}]
    source: openapi:api/services/elastigroup/gcp/schemas/compute/launchSpecification.yaml
  - input: labels
    valid: [{$repeat: [{key: "k#", value: a}], times: 64}]
    invalid: [{$repeat: [{key: "k#", value: a}], times: 65}]
    advised: [[{key: team, value: a}, {key: team, value: b}]]
    source: https://cloud.google.com/resource-manager/docs/labels-overview
  - input: labels[].key
    valid: [cost_center-1, équipe, {$repeat: a, times: 63}]
    invalid: [Team, 1st, _team, app.name, {$repeat: a, times: 64}]
    source: https://cloud.google.com/resource-manager/docs/labels-overview
  - input: labels[].value
    valid: ["", 1_a-b, données, {$repeat: a, times: 63}]
    invalid: [Prod, a.b, a@b, {$repeat: a, times: 64}]
    source: https://cloud.google.com/resource-manager/docs/labels-overview
  - input: metadatas
    valid: [[{key: a, value: b}, {key: a, value: b}]]
    invalid: [[{key: a, value: b}, {key: a, value: c}]]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: metadatas[].key
    valid: [ssh-keys, Az_9, {$repeat: a, times: 128}]
    invalid: [a.b, a b, {$repeat: a, times: 129}]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: metadatas[].value
    valid: [{$repeat: a, times: 262144}]
    invalid: [{$repeat: a, times: 262145}]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json

  # Scaling policies. Spot's spec and the provider's docs give different lists, so both count.
  - input: scalingUpPolicies[].unit
    valid:
      [seconds, microseconds, milliseconds, bytes, kilobytes, megabytes, gigabytes, terabytes, bits, kilobits, megabits, gigabits,
       terabits, percent, count, bytes/second, kilobytes/second, megabytes/second, gigabytes/second, terabytes/second,
       bits/second, kilobits/second, megabits/second, gigabits/second, terabits/second, count/second, none]
    invalid: [percnt]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: scalingDownPolicies[].unit
    valid: [percent]
    invalid: [second]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: scalingUpPolicies[].statistic
    valid: [average, sum, min, max, AVERAGE, SAMPLE_COUNT, SUM, MINIMUM, MAXIMUM, PERCENTILE, COUNT]
    invalid: [avarage]
    source: provider:docs/resources/elastigroup_gcp.md
  - input: scalingUpPolicies[].actionType
    with: {"scalingUpPolicies[].adjustment": 1}
    valid: [adjustment, setMinTarget, updateCapacity, percentageAdjustment]
    invalid: [adjustmnt]
    source: provider:docs/resources/elastigroup_gcp.md
  - input: scalingUpPolicies[].adjustment
    with: {"scalingUpPolicies[].actionType": adjustment}
    valid: [0, 1]
    advised: [null, -1]
    source: provider:spotinst/elastigroup_gcp_scaling_policies

  # Scheduled tasks
  - input: scheduledTasks[].taskType
    valid: [setCapacity]
    invalid: [scale, setCapcity]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: scheduledTasks[].cronExpression
    valid: ["1 10 * * *", "0 22-2 * * SAT-SUN"]
    invalid: ["1 24 * * *", daily]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: scheduledTasks[].minCapacity
    with: {scheduledTasks: [{taskType: setCapacity, minCapacity: "1", targetCapacity: "2", maxCapacity: "3"}]}
    valid: ["2"]
    invalid: ["3"]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: scheduledTasks[].targetCapacity
    with: {scheduledTasks: [{taskType: setCapacity, minCapacity: "1", targetCapacity: "2", maxCapacity: "3"}]}
    valid: ["1", "3"]
    invalid: ["4"]
    source: openapi:api/services/elastigroup/gcp/schemas/elastigroupUpdate.yaml
  - input: scheduledTasks[].minCapacity
    valid: ["2"]
    invalid: [two, "2.5"]
    source: provider:spotinst/elastigroup_gcp_scheduled_task
  - input: scheduledTasks[].targetCapacity
    valid: ["2"]
    invalid: [two, "2.5"]
    source: provider:spotinst/elastigroup_gcp_scheduled_task
  - input: scheduledTasks[].maxCapacity
    valid: ["2"]
    invalid: [two, "2.5"]
    source: provider:spotinst/elastigroup_gcp_scheduled_task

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
