resource:
  oceanId: o-1fff54ed
  sourceImage: projects/shop/global/images/nodes
  metadatas: [{key: gci-update-strategy, value: update_disabled}]
  labels: [{key: team, value: data}]
  taints: [{key: dedicated, value: data, effect: NoSchedule}]
defaults:
  autoscaleHeadroomsAutomatics[].autoHeadroomPercentage: -1
  filters.minVcpu: -1
  filters.maxVcpu: -1
  filters.minMemoryGib: -1
  filters.maxMemoryGib: -1
  resourceLimits.maxInstanceCount: -1
  resourceLimits.minInstanceCount: -1
  strategies[].preemptiblePercentage: -1
variants:
  - {nodePoolName: default-pool, sourceImage: null, metadatas: null}
boundaries:
  - input: oceanId
    valid: [o-1fff54ed]
    invalid: [ols-1fff54ed, ""]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml

  # Machine types and disks
  - input: instanceTypes[]
    valid: [n1-standard-1]
    invalid: [m5.large]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: rootVolumeType
    valid: [pd-ssd]
    invalid: [gp3]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: rootVolumeSize
    valid: [10, 65536]
    invalid: [-1, 65537]
    advised: [0, 8]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/disks.go
  - input: rootVolumeType
    with: {instanceTypes: [c3-standard-4]}
    valid: [pd-balanced, pd-ssd]
    invalid: [pd-standard]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: rootVolumeType
    with: {filters.includeFamilies: [n4, c4]}
    valid: [hyperdisk-balanced]
    invalid: [pd-ssd]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: rootVolumeType
    with: {instanceTypes: [c3-standard-4, n2-standard-4]}
    valid: [pd-balanced]
    advised: [pd-standard]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: sourceImage
    with: {instanceTypes: [t2a-standard-4]}
    valid: [projects/gke-node-images/global/images/gke-1309-gke1046000-cos-arm64-113-18244-291-9-c-pre]
    invalid: [projects/gke-node-images/global/images/gke-1309-gke1046000-cos-113-18244-291-9-c-pre]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: sourceImage
    with: {instanceTypes: [t2a-standard-4, n2-standard-4]}
    advised: [projects/gke-node-images/global/images/gke-1309-gke1046000-cos-113-18244-291-9-c-pre]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: storage.localSsdCount
    with: {instanceTypes: [e2-standard-4]}
    valid: [0]
    invalid: [1]
    advised: [-5]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: storage.localSsdCount
    with: {instanceTypes: [e2-standard-4, n2-standard-4]}
    advised: [1]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: storage.localNvmeSsdCount
    with: {instanceTypes: [e2-standard-4]}
    valid: [0]
    invalid: [1]
    advised: [-5]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: storage.localNvmeSsdCount
    with: {instanceTypes: [e2-standard-4, n2-standard-4]}
    advised: [1]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: storage.localSsdEphemeralStorageCount
    with: {instanceTypes: [e2-standard-4]}
    valid: [0]
    invalid: [1]
    advised: [-5]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go
  - input: storage.localSsdEphemeralStorageCount
    with: {instanceTypes: [e2-standard-4, n2-standard-4]}
    advised: [1]
    source: GoogleCloudPlatform/cluster-autoscaler:pkg/cloudprovider/gke/machinetypes/deprecated_machine_types_config.go

  # Capacity
  - input: strategies[].preemptiblePercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: provider:spotinst/ocean_gke_launch_spec_strategy
  - input: resourceLimits.minInstanceCount
    with: {resourceLimits.maxInstanceCount: 5}
    valid: [-1, 0, 5]
    invalid: [6]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: resourceLimits.maxInstanceCount
    with: {resourceLimits.minInstanceCount: 2}
    valid: [-1, 2]
    advised: [-5]
    source: provider:spotinst/ocean_gke_launch_spec
  - input: resourceLimits.maxInstanceCount
    with: {resourceLimits.minInstanceCount: 1}
    invalid: [0]
    reported_at: resourceLimits.minInstanceCount
    source: provider:spotinst/ocean_gke_launch_spec
  - input: autoscaleHeadroomsAutomatics[].autoHeadroomPercentage
    valid: [-1, 0, 200]
    invalid: [201]
    advised: [-5]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: createOptions.initialNodes
    valid: [0, 5]
    advised: [-5]
    source: provider:spotinst/resource_spotinst_ocean_gke_launch_spec.go

  # Network and metadata
  - input: tags[]
    valid: [network-tag-1]
    invalid: [env=prod]
    source: googleapis/google-api-python-client:googleapiclient/discovery_cache/documents/compute.v1.json
  - input: metadatas[].key
    valid: [key1]
    invalid: [null, kube env]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: networkInterfaces[].accessConfigs[].type
    valid: [ONE_TO_ONE_NAT]
    invalid: [ONE_TO_ONE_NET]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml

  # Labels and taints
  - input: labels[].key
    valid: [env]
    invalid:
      [null, kubernetes.io/hostname, failure-domain.beta.kubernetes.io/zone, topology.kubernetes.io/zone,
       failure-domain.beta.kubernetes.io/region, topology.kubernetes.io/region, beta.kubernetes.io/instance-type,
       node.kubernetes.io/instance-type, beta.kubernetes.io/os, kubernetes.io/os, beta.kubernetes.io/arch, kubernetes.io/arch,
       spotinst.io/node-lifecycle, spotinst.io/gpu-type]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: labels[].key
    valid: [example.com/Team_1, {$repeat: a, times: 63}]
    invalid: [cost center, a/b/c, -a, {$repeat: a, times: 64}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: labels[].key
    valid:
      [node.kubernetes.io/role, kubelet.kubernetes.io/a, feature.node.kubernetes.io/gpu, notkubernetes.io/a, kubernetes.io,
       kubernetes.io.example.com/a, example.com/kubernetes.io, cluster.x-k8s.io/a]
    invalid:
      [node-role.kubernetes.io/worker, node-restriction.kubernetes.io/team, kubernetes.io/role, kubernetes.io/osx, k8s.io/a,
       kops.k8s.io/instancegroup, mynode.kubernetes.io/a, node.k8s.io/a, topology.kubernetes.io/rack]
    source: https://github.com/aws/eks-anywhere/pull/6758  # It quotes the kubelet's refusal, with all that it allows.
  - input: labels[].value
    valid: ["", Batch_1.2, {$repeat: a, times: 63}]
    invalid: [data team, a/b, a-, {$repeat: a, times: 64}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].key
    valid: [example.com/Team_1, {$repeat: a, times: 63}]
    invalid: [cost center, a/b/c, -a, {$repeat: a, times: 64}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].value
    valid: ["", Batch_1.2, {$repeat: a, times: 63}]
    invalid: [data team, a/b, a-, {$repeat: a, times: 64}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].key
    invalid: [null]
    source: openapi:api/services/ocean/gke/schemas/oceanClusterLaunchSpecCreate.yaml
  - input: taints[].effect
    valid: [NoSchedule, PreferNoSchedule, NoExecute]
    invalid: [null, NoSchedul, Evict]
    advised: [NO_SCHEDULE, PREFER_NO_SCHEDULE, NO_EXECUTE]
    source: provider:docs/resources/ocean_gke_launch_spec.md

  # Schedules
  - input: schedulingShutdownHours.timeWindows[]
    with: {schedulingShutdownHours.isEnabled: true}
    valid: ["Mon:00:30-Mon:23:00"]
    invalid: ["00:30-23:00"]
    source: openapi:api/services/ocean/gke/schemas/ocean-launch-spec-scheduling.yaml
  - input: schedulingTasks[].taskType
    with: {schedulingTasks: [{isEnabled: true, taskType: manualHeadroomUpdate, taskHeadrooms: [{cpuPerUnit: 1024, numOfUnits: 1}]}]}
    valid: [manualHeadroomUpdate]
    invalid: [clusterRoll, manualHeadromUpdate]
    source: openapi:api/services/ocean/gke/schemas/ocean-launch-spec-scheduling.yaml
  - input: schedulingTasks[].cronExpression
    with: {schedulingTasks: [{isEnabled: true, taskType: manualHeadroomUpdate, taskHeadrooms: [{cpuPerUnit: 1024, numOfUnits: 1}]}]}
    valid: ["0 1 * * *"]
    invalid: ["60 1 * * *"]
    source: openapi:api/services/ocean/gke/schemas/ocean-launch-spec-scheduling.yaml
  - input: schedulingTasks[].taskHeadrooms
    with: {schedulingTasks: [{isEnabled: true, taskType: manualHeadroomUpdate, taskHeadrooms: [{cpuPerUnit: 1024, numOfUnits: 1}]}]}
    invalid: [null, []]
    source: openapi:api/services/ocean/gke/schemas/manualHeadroomScheduledTaskCreate.yaml
  - input: schedulingTasks[].taskType
    with: {"schedulingTasks[].isEnabled": true}
    advised: [someNewTask]
    source: openapi:api/services/ocean/gke/schemas/ocean-launch-spec-scheduling.yaml
