id: retired-machine-type
since: 0.2.0
category: validity
severity: medium
summary: A machine type should not be one that its cloud has retired.
why: >-
  A retired type no longer launches, so the group has fewer markets than its list suggests, or none. It is advice
  because an account that still runs the type may be given more time.
fix: Replace the type with one of a later generation.
levels: advisory
checks:
  - check: not_retired
    each:
      - types: [aws/ocean, ecs/ocean]
        each: [{path: "whitelists[]"}, {path: "filters.includeFamilies[]"}]
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec, aws/managedInstance], path: "instanceTypes[]"}
      - {types: [aws/oceanLaunchSpec], path: "instanceTypesFilters.includeFamilies[]"}
      - {types: [aws/elastigroup, aws/beanstalk], path: "instanceTypesSpots[]"}
      - types: [aws/elastigroup]
        each: [{path: instanceTypesOndemand}, {path: "onDemandTypes[]"}]
      - types: [aws/mrScalar]
        each: [{path: "masterInstanceTypes[]"}, {path: "coreInstanceTypes[]"}, {path: "taskInstanceTypes[]"}]
      - types: [index/elastigroupAzureV3, index/statefulNodeAzure]
        each: [{path: "vmSizes.spotSizes[]"}, {path: "vmSizes.odSizes[]"}]
      - types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
        each: [{path: "preferredVmSizes[]"}, {path: "filters.series[]"}]
examples:
  - type: aws/ocean
    fails: {whitelists: [g4dn.xlarge, g2.2xlarge]}
    path: whitelists[1]
    message: which the cloud has retired
    passes: {blacklists: [g2.2xlarge], filters: {includeFamilies: [g*]}}
  - {type: ecs/ocean, fails: {filters: {includeFamilies: [p2]}}, path: "filters.includeFamilies[0]"}
  - {type: aws/oceanLaunchSpec, fails: {instanceTypes: [p2.xlarge]}, path: "instanceTypes[0]"}
  - {type: ecs/oceanLaunchSpec, fails: {instanceTypes: [g3s.xlarge]}, path: "instanceTypes[0]"}
  - {type: aws/managedInstance, fails: {instanceTypes: [cr1.8xlarge]}, path: "instanceTypes[0]"}
  - {type: aws/elastigroup, fails: {instanceTypesOndemand: cc2.8xlarge}, path: instanceTypesOndemand}
  - {type: aws/beanstalk, fails: {instanceTypesSpots: [hs1.8xlarge]}, path: "instanceTypesSpots[0]"}
  - {type: aws/mrScalar, fails: {coreInstanceTypes: [hi1.4xlarge]}, path: "coreInstanceTypes[0]"}
  - type: index/elastigroupAzureV3
    fails: {vmSizes: {odSizes: [standard_a2]}}
    path: vmSizes.odSizes[0]
    passes: {vmSizes: {odSizes: [standard_a2_v2]}}
  - {type: index/statefulNodeAzure, fails: {vmSizes: {spotSizes: [Standard_NC6s_v3]}}, path: "vmSizes.spotSizes[0]"}
  - {type: azure/oceanNp, fails: {filters: {series: [NCs v3]}}, path: "filters.series[0]"}
  - {type: azure/oceanNpVirtualNodeGroup, fails: {preferredVmSizes: [Standard_NC6]}, path: "preferredVmSizes[0]"}
