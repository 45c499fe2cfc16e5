resource: {clusterName: shop, location: us-central1-a, controllerClusterId: shop, minSize: 1, desiredCapacity: 2, maxSize: 4}
defaults:
  autoUpdates[].isEnabled: true
  autoscaler.isEnabled: true
  autoscaler.isAutoConfig: true
  autoscaler.autoHeadroomPercentage: -1
  filters.minVcpu: -1
  filters.maxVcpu: -1
  filters.minMemoryGib: -1
  filters.maxMemoryGib: -1
  scheduledTasks[].tasks[].taskParameters.clusterRoll.batchMinHealthyPercentage: -1
  scheduledTasks[].tasks[].taskParameters.clusterRoll.batchSizePercentage: -1
  scheduledTasks[].tasks[].taskParameters.clusterRoll.respectPdb: false
  strategies[].preemptiblePercentage: -1
spot_defaults:
  openapi:api/services/ocean/gke/schemas/ocean-strategy.yaml:
    strategies[].preemptiblePercentage: 100
    strategies[].provisioningModel: unknown
  openapi:api/services/ocean/gke/schemas/ocean-autoScaler.yaml:
    autoscaler.isEnabled: true
    autoscaler.isAutoConfig: true
  openapi:api/services/ocean/gke/schemas/roll/roll-batchMinHealthyPercentage.yaml:
    updatePolicy.rollConfig.batchMinHealthyPercentage: 50
variants:
  - {minSize: null, desiredCapacity: null, maxSize: null}
  - {autoscaler: {isAutoConfig: false}}
  - {backendServices: [{serviceName: web, locationType: global}]}
boundaries:
  # Capacity and strategy
  - input: minSize
    valid: [0, 2]
    invalid: [3]
    source: openapi:api/services/ocean/gke/schemas/ocean-capacity.yaml
  - input: desiredCapacity
    valid: [1, 4]
    invalid: [5]
    source: openapi:api/services/ocean/gke/schemas/ocean-capacity.yaml
  - input: desiredCapacity
    valid: [0, null]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import
  - input: maxSize
    valid: [0, null]
    source: provider:spotinst/ocean_gke_import
  - input: minSize
    with: {desiredCapacity: 0}
    valid: [4]
    invalid: [5]
    source: openapi:api/services/ocean/gke/schemas/ocean-capacity.yaml
  - input: minSize
    with: {desiredCapacity: null}
    valid: [4]
    invalid: [5]
    source: openapi:api/services/ocean/gke/schemas/ocean-capacity.yaml
  - input: minSize
    with: {desiredCapacity: 0, maxSize: 0}
    valid: [5]
    source: provider:spotinst/ocean_gke_import
  - input: strategies[].provisioningModel
    valid: [SPOT, PREEMPTIBLE]
    invalid: [STANDARD, ON_DEMAND, PREEMPTABLE]
    source: openapi:api/services/ocean/gke/schemas/ocean-strategy.yaml
  - input: strategies[].scalingOrientation
    valid: [COST, AVAILABILITY, BALANCED, cost]
    invalid: [balance]
    source: openapi:api/services/ocean/gke/schemas/ocean-strategy.yaml
  - input: strategies[].preemptiblePercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: provider:spotinst/ocean_gke_import_strategy

  # Machine types
  - input: whitelists
    with: {blacklists: [n2d-highcpu-96]}
    valid: [null]
    invalid: [[n1-standard-2]]
    source: openapi:api/services/ocean/gke/schemas/ocean-compute.yaml
  - input: whitelists
    with: {filters: {minVcpu: 2}}
    valid: [null]
    invalid: [[n1-standard-2]]
    source: provider:spotinst/ocean_gke_import
  - input: blacklists
    with: {filters: {minVcpu: 2}}
    valid: [null]
    invalid: [[n1-standard-2]]
    source: provider:spotinst/ocean_gke_import
  - input: whitelists[]
    valid: [n1-standard-2]
    invalid: [m5.large]
    source: openapi:api/services/ocean/gke/schemas/ocean-compute.yaml
  - input: blacklists[]
    valid: [n2d-highcpu-96]
    invalid: [n2d highcpu 96]
    source: openapi:api/services/ocean/gke/schemas/ocean-compute.yaml
  - input: rootVolumeType
    valid: [pd-standard, pd-ssd, pd-balanced, pd-extreme, hyperdisk-balanced, hyperdisk-balanced-high-availability]
    invalid: [local-ssd, gp2, gp3, pd-balance]
    source: openapi:api/services/ocean/gke/schemas/ocean-compute.yaml
  - input: rootVolumeType
    with: {whitelists: [c3-standard-4]}
    valid: [pd-balanced]
    advised: [pd-standard]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: filters.minVcpu
    valid: [-1, 0]
    invalid: [-2]
    source: openapi:api/services/ocean/gke/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.maxVcpu
    valid: [-1, 1]
    invalid: [-2, 0]
    source: openapi:api/services/ocean/gke/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minMemoryGib
    valid: [-1, 0]
    invalid: [-2, -0.5]
    source: openapi:api/services/ocean/gke/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.maxMemoryGib
    valid: [-1, 0]
    invalid: [-2, -0.5]
    source: openapi:api/services/ocean/gke/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minVcpu
    with: {filters.maxVcpu: 1}
    valid: [1]
    invalid: [2]
    source: openapi:api/services/ocean/gke/schemas/oceanInstanceTypesFilters.yaml
  - input: filters.minMemoryGib
    with: {filters.maxMemoryGib: 0}
    valid: [0]
    invalid: [0.5]
    source: openapi:api/services/ocean/gke/schemas/oceanInstanceTypesFilters.yaml

  # Autoscaler
  - input: autoscaler.cooldown
    valid: [0, 180]
    invalid: [1, 179]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/ocean-autoScaler.yaml
  - input: autoscaler.down.evaluationPeriods
    valid: [0, 3]
    invalid: [1, 2]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/ocean-autoScaler.yaml
  - input: autoscaler.down.maxScaleDownPercentage
    valid: [0, 1, 100]
    invalid: [100.5, 101]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/ocean-autoScaler.yaml
  - input: autoscaler.autoHeadroomPercentage
    valid: [-1, 0, 200]
    invalid: [201]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/ocean-autoScaler.yaml
  - input: autoscaler.isAutoConfig
    with: {autoscaler.enableAutomaticAndManualHeadroom: true}
    valid: [true, null]
    invalid: [false]
    source: openapi:api/services/ocean/gke/schemas/ocean-autoScaler.yaml
  - input: autoscaler.resourceLimits.maxVcpu
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import_autoscaler
  - input: autoscaler.resourceLimits.maxMemoryGib
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import_autoscaler
  - input: autoscaler.headroom.cpuPerUnit
    with: {autoscaler.isAutoConfig: false}
    valid: [0]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import_autoscaler
  - input: autoscaler.headroom.gpuPerUnit
    with: {autoscaler.isAutoConfig: false}
    valid: [0]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import_autoscaler
  - input: autoscaler.headroom.memoryPerUnit
    with: {autoscaler.isAutoConfig: false}
    valid: [0]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import_autoscaler
  - input: autoscaler.headroom.numOfUnits
    with: {autoscaler.isAutoConfig: false}
    valid: [0]
    advised: [-5]
    source: provider:spotinst/ocean_gke_import_autoscaler

  # Backend services
  - input: backendServices[].scheme
    with: {"backendServices[].locationType": regional}
    valid: [INTERNAL, EXTERNAL]
    invalid: [null, EXTERNEL]
    source: openapi:api/services/ocean/gke/schemas/ocean-compute.yaml
  - input: backendServices[].namedPorts[].ports[]
    with: {"backendServices[].locationType": global}
    valid: ["1", "65535"]
    invalid: ["0", "65536", http]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: backendServices[].namedPorts[].ports[]
    with: {"backendServices[].locationType": regional, "backendServices[].scheme": INTERNAL}
    advised: ["443", "0", "65536", http]
    reported_at: backendServices[].namedPorts
    source: provider:spotinst/ocean_gke_import

  # Rolls and schedules
  - input: updatePolicy.rollConfig.batchSizePercentage
    valid: [0, 100]
    invalid: [-1, 101]
    source: openapi:api/services/ocean/gke/schemas/roll/roll-batchSizePercentage.yaml
  - input: updatePolicy.rollConfig.batchMinHealthyPercentage
    valid: [0, 1, 100]
    invalid: [101]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/roll/roll-batchMinHealthyPercentage.yaml
  - input: scheduledTasks[].shutdownHours.timeWindows
    with: {"scheduledTasks[].shutdownHours.isEnabled": true}
    valid: [["Fri:15:30-Wed:14:30", "Wed:15:30-Thu:18:30"]]
    invalid: [["Fri:24:00-Sat:01:00"], ["Fri:15:30-Wed:14:30", "Wed:14:00-Thu:18:30"]]
    source: openapi:api/services/ocean/gke/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].taskType
    with: {"scheduledTasks[].tasks[].isEnabled": true}
    valid: [clusterRoll]
    invalid: [amiAutoUpdate, manualHeadroomUpdate, clusterRol]
    source: openapi:api/services/ocean/gke/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].cronExpression
    with: {"scheduledTasks[].tasks[].isEnabled": true}
    valid: ["0 1 * * *"]
    invalid: ["0 1 * *"]
    source: openapi:api/services/ocean/gke/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].taskParameters.clusterRoll.batchSizePercentage
    with: {"scheduledTasks[].tasks[].isEnabled": true}
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: openapi:api/services/ocean/gke/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].taskParameters.clusterRoll.batchMinHealthyPercentage
    with: {"scheduledTasks[].tasks[].isEnabled": true}
    valid: [-1, 1, 100]
    invalid: [-2, 0, 101]
    source: openapi:api/services/ocean/gke/schemas/ocean-scheduling.yaml
  - input: scheduledTasks[].tasks[].taskParameters.clusterRoll.comment
    with: {"scheduledTasks[].tasks[].isEnabled": true}
    valid: [{$repeat: a, times: 256}]
    invalid: [{$repeat: a, times: 257}]
    source: openapi:api/services/ocean/gke/schemas/ocean-scheduling.yaml
