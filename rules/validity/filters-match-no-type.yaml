id: filters-match-no-type
since: 0.2.0
category: validity
severity: medium
summary: Some machine type should meet all of a resource's filters.
why: >-
  A type must meet every filter, so filters that each make sense can together leave nothing to launch. It is advice
  because a type that is newer than this release may meet them.
fix: Widen or remove one of the filters that the finding names.
levels: advisory
checks:
  - check: filters_match
    each:
      - types: [aws/ocean, ecs/ocean, gke/oceanImport, gke/oceanLaunchSpec, azure/oceanNp, azure/oceanNpVirtualNodeGroup]
        path: filters
      - {types: [aws/oceanLaunchSpec], path: instanceTypesFilters}
      - {types: [aws/elastigroup, aws/managedInstance], path: "resourceRequirements[]"}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], path: vmSizes.spotSizeAttributes}
examples:
  - type: aws/ocean
    fails: {filters: {includeFamilies: [t3, t3a], minVcpu: 16, excludeMetal: true}}
    path: filters.includeFamilies
    message: which together with filters.minVcpu leaves no known machine type
    passes: {filters: {includeFamilies: [t3, m5], minVcpu: 16}}
    undecided: {filters: {includeFamilies: [$unknown], minVcpu: 16}}
  - {type: ecs/ocean, fails: {filters: {minVcpu: 4096}}, path: filters.minVcpu, passes: {filters: {includeFamilies: [zz9]}}}
  - type: aws/oceanLaunchSpec
    fails: {instanceTypesFilters: {categories: [Compute_optimized], minGpu: 1}}
    path: instanceTypesFilters.categories
  - {type: gke/oceanImport, fails: {filters: {includeFamilies: [e2], minVcpu: 48}}, path: filters.includeFamilies}
  - {type: gke/oceanLaunchSpec, fails: {filters: {maxVcpu: 2, minMemoryGib: 64}}, path: filters.maxVcpu}
  - type: azure/oceanNp
    fails: {filters: {series: [Ds_v5], architectures: [ARM64]}}
    path: filters.series
    passes: {filters: {series: [Bs], minVcpu: 8}}
  - {type: azure/oceanNpVirtualNodeGroup, fails: {filters: {series: [Dv3], diskPerformance: Premium}}, path: filters.series}
  - type: aws/elastigroup
    fails: {resourceRequirements: [{requiredVcpuMaximum: 2, requiredMemoryMinimum: 256}]}
    path: resourceRequirements[0].requiredMemoryMinimum
  - type: aws/managedInstance
    fails: {resourceRequirements: [{requiredVcpuMinimum: 64, requiredMemoryMaximum: 8}]}
    path: resourceRequirements[0].requiredMemoryMaximum
  - type: index/elastigroupAzureV3
    fails: {vmSizes: {spotSizeAttributes: {minCpu: 32, maxMemory: 8}}}
    path: vmSizes.spotSizeAttributes.maxMemory
  - type: index/statefulNodeAzure
    fails: {vmSizes: {spotSizeAttributes: {maxCpu: 2, minMemory: 256}}}
    path: vmSizes.spotSizeAttributes.maxCpu
