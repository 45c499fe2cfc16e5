id: setting-fits-no-allowed-type
since: 0.2.0
category: validity
severity: low
summary: Some allowed machine type should take the disk, image and operating system that go with it.
why: >-
  A node group takes its types and its other settings from its cluster one input at a time, so two resources that each
  look right can together launch nothing. It is advice because filters may match types newer than this release, and a
  GKE node pool can bring settings of its own.
fix: Change the setting, or allow machine types that can take it.
levels: advisory
checks:
  - types: [gke/oceanLaunchSpec]
    machines: ["instanceTypes[]", filters]
    each:
      - {check: gke_inherited_disk_fits, path: rootVolumeType, inherited: "cluster:rootVolumeType"}
      - check: gke_setting_fits
        inherited: ["cluster:whitelists[]", "cluster:filters"]
        each:
          - path: rootVolumeType
          - path: sourceImage
          - path: storage.localSsdCount
          - path: storage.localNvmeSsdCount
          - path: storage.localSsdEphemeralStorageCount
  - check: windows_fits
    each:
      - {types: [azure/oceanNp], path: osType, machines: filters}
      - {types: [azure/oceanNpVirtualNodeGroup], path: osType, machines: filters, inherited: "cluster:filters"}
      - types: [aws/elastigroup]
        path: product
        machines: ["instanceTypesSpots[]", instanceTypesOndemand, "onDemandTypes[]", "resourceRequirements[]"]
      - {types: [aws/managedInstance], path: product, machines: ["instanceTypes[]", "resourceRequirements[]"]}
examples:
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main, inputs: {rootVolumeType: pd-standard}}]
    fails: {oceanId: main, instanceTypes: [n4-standard-4]}
    path: rootVolumeType
    message: can use the cluster's, which is "pd-standard"
    passes: {oceanId: main, instanceTypes: [n4-standard-4], rootVolumeType: hyperdisk-balanced}
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main, inputs: {whitelists: [e2-standard-4, n2-standard-32]}}]
    fails: {oceanId: main, storage: {localNvmeSsdCount: 2}}
    path: storage.localNvmeSsdCount
    passes: {oceanId: main, storage: {localNvmeSsdCount: 4}}
  - {type: azure/oceanNp, fails: {osType: Windows, filters: {architectures: [ARM64]}}, path: osType}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {osType: Windows, filters: {series: [Dps_v5]}}
    path: osType
    passes: {osType: Windows, filters: {series: [Dps_v5, Ds_v5]}}
  - {type: aws/elastigroup, fails: {product: Windows, instanceTypesSpots: [m7g.large]}, path: product}
  - {type: aws/managedInstance, fails: {product: Windows (Amazon VPC), instanceTypes: [t4g.large]}, path: product}
