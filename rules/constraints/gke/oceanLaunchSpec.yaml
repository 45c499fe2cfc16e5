rows:
  - include: gke-ocean-nodes
  - {path: oceanId, include: ocean-cluster-id}

  # Machine types, and what they must be able to do
  - {path: "instanceTypes[]", include: gcp-machine-type}
  - {check: exclusive, paths: [instanceTypes, filters], rule: disputed-input, source: spec}
  - machines: ["instanceTypes[]", "filters.includeFamilies[]"]
    each:
      - check: gcp_disk_fits
        path: rootVolumeType
        samples:
          good: {/rootVolumeType: pd-balanced, /instanceTypes: [c3-standard-4]}
          bad: {/rootVolumeType: pd-standard, /instanceTypes: [c3-standard-4]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: gcp_image_fits
        path: sourceImage
        samples:
          good: {/sourceImage: projects/gke-node-images/global/images/gke-cos-arm64-113, /instanceTypes: [t2a-standard-4]}
          bad: {/sourceImage: projects/gke-node-images/global/images/gke-cos-113, /instanceTypes: [t2a-standard-4]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: gcp_local_ssd_fits
        samples:
          good: {/storage: {localSsdCount: 1, localNvmeSsdCount: 1, localSsdEphemeralStorageCount: 1}, /instanceTypes: [n2-standard-4]}
          bad: {/storage: {localSsdCount: 1, localNvmeSsdCount: 1, localSsdEphemeralStorageCount: 1}, /instanceTypes: [e2-standard-4]}
        each:
          - {path: storage.localSsdCount, source: cloud, rule: incompatible-machine-type, every: true}
          - {path: storage.localSsdCount, source: cloud, rule: unusable-machine-type}
          - {path: storage.localNvmeSsdCount, source: cloud, rule: incompatible-machine-type, every: true}
          - {path: storage.localNvmeSsdCount, source: cloud, rule: unusable-machine-type}
          - {path: storage.localSsdEphemeralStorageCount, source: cloud, rule: incompatible-machine-type, every: true}
          - {path: storage.localSsdEphemeralStorageCount, source: cloud, rule: unusable-machine-type}
  - {check: range, path: rootVolumeSize, min: 10, rule: disputed-input, source: cloud, note: No node image fits a smaller disk.}
  - {check: range, path: rootVolumeSize, min: 0, max: 65536, source: cloud}

  # Capacity
  - {check: ordered, at: resourceLimits, paths: [minInstanceCount, maxInstanceCount], source: spec}
  - {check: range, path: "autoscaleHeadroomsAutomatics[].autoHeadroomPercentage", max: 200, source: spec}
  - {check: single_item, path: autoscaleHeadroomsAutomatics, source: provider}

  # Network and metadata
  - include: gcp-network-tags
  - include: gcp-metadata
  - {check: required, path: "metadatas[].key", source: spec}
  - {check: enum, path: "networkInterfaces[].accessConfigs[].type", values: [ONE_TO_ONE_NAT], source: spec}

  # Labels and taints
  - at: labels[]
    source: spec
    each:
      - {check: required, path: key}
      - check: none_of
        path: key
        message: "{path} is {value}, a label that Kubernetes or Spot sets itself. Remove it."
        values:
          [beta.kubernetes.io/arch, beta.kubernetes.io/instance-type, beta.kubernetes.io/os, failure-domain.beta.kubernetes.io/region,
           failure-domain.beta.kubernetes.io/zone, kubernetes.io/arch, kubernetes.io/hostname, kubernetes.io/os,
           node.kubernetes.io/instance-type, spotinst.io/gpu-type, spotinst.io/node-lifecycle, topology.kubernetes.io/region,
           topology.kubernetes.io/zone]
      - {check: matches, path: key, include: kubernetes-key, samples: {good: example.com/team, bad: cost center}}
      - check: matches
        path: key
        # The kubelet takes its own two prefixes, and the well-known labels, which the row above reports.
        pattern: '(?sx) (?!(?:[^/]*\.)?(?:kubernetes|k8s)\.io/).* | (?:[^/]*\.)?(?:kubelet|node|beta)\.kubernetes\.io/.*
          | kubernetes\.io/(?:arch|hostname|os) | topology\.kubernetes\.io/(?:region|zone)'
        expect: it under a domain of your own or under "node.kubernetes.io/", as a kubelet does not start with this label
        source: cloud
        since: 0.2.0
        samples: {good: node.kubernetes.io/role, bad: node-role.kubernetes.io/worker}
      - {path: value, include: kubernetes-value, samples: {good: Batch_1.2, bad: data team}}
  - at: taints[]
    source: spec
    each:
      - {check: required, each: [{path: key}, {path: effect}]}
      - {check: matches, path: key, include: kubernetes-key, samples: {good: example.com/gpu, bad: gpu=true}}
      - {path: value, include: kubernetes-value, samples: {good: Batch_1.2, bad: data team}}
      - check: one_of
        path: effect
        values: [NoSchedule, PreferNoSchedule, NoExecute]
        source: docs
        each:
          - unless: {effect: [NO_SCHEDULE, PREFER_NO_SCHEDULE, NO_EXECUTE]}
          - rule: disputed-input  # Whether Spot takes GKE's own spelling is not documented.
  - check: unique
    twins_collapse: true
    rule: dropped-list-items
    source: provider
    note: The provider keeps only one item for each key.
    each: [{path: "labels[].key"}, {path: "taints[].key"}]

  # Schedules
  - {check: time_window, path: "schedulingShutdownHours.timeWindows[]", source: spec}
  - at: schedulingTasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [manualHeadroomUpdate], refused: [clusterRoll]}
      - {check: cron, path: cronExpression}
      - {check: required, path: taskHeadrooms, when: {taskType: manualHeadroomUpdate}, note: It is the headroom that the task sets.}
