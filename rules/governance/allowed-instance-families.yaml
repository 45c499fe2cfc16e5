id: allowed-instance-families
category: governance
severity: medium
summary: Instances must come from the team's allowed families.
why: >-
  Commitments, licences and budgets cover only some families. The rule does nothing until families is filled in, and
  then holds for every cloud. A cluster or group with no list of types may launch any, and is reported, unless it is a
  template whose node groups all have one. A custom machine on Google Cloud is of the family "custom".
fix: Use only types of the allowed families, and give each cluster a list of types or families.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
parameters:
  families: {type: list, default: [], description: "The allowed families or types, as globs: m6*, t3.micro, n2, Ds_v5."}
checks:
  - check: allowed_family
    allowed: $families
    each:
      - types: [aws/elastigroup]
        each: [{path: "instanceTypesSpots[]"}, {path: instanceTypesOndemand}, {path: "onDemandTypes[]"}]
      - {types: [aws/beanstalk], path: "instanceTypesSpots[]"}
      - types: [aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec, gke/oceanLaunchSpec]
        path: instanceTypes[]
      - types: [aws/mrScalar]
        each: [{path: "masterInstanceTypes[]"}, {path: "coreInstanceTypes[]"}, {path: "taskInstanceTypes[]"}]
      - {types: [aws/ocean, ecs/ocean, gke/oceanImport], path: "whitelists[]"}
      - {types: [aws/ocean, ecs/ocean, gke/oceanImport, gke/oceanLaunchSpec], path: "filters.includeFamilies[]"}
      - {types: [aws/oceanLaunchSpec], path: "instanceTypesFilters.includeFamilies[]"}
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec], path: "preferredSpotTypes[]"}
      - {types: [aws/oceanLaunchSpec], path: "preferredOdTypes[]"}
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        each: [{path: "vmSizes.spotSizes[]"}, {path: "vmSizes.odSizes[]"}]
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: "filters.series[]"}
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: "preferredVmSizes[]", since: 0.2.0}
      - types: [gcp/elastigroup, gke/elastigroup]
        each: [{path: "instanceTypesPreemptibles[]"}, {path: instanceTypesOndemand}, {path: "instanceTypesCustoms[]"}]
  - check: limited_to
    allowed: $families
    each:
      - {types: [aws/elastigroup], path: instanceTypesSpots, when: {resourceRequirements: set}}
      - {types: [aws/managedInstance], path: instanceTypes, when: {resourceRequirements: set}}
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        path: vmSizes.spotSizes
        when: {vmSizes.spotSizeAttributes: set}
      - {types: [azure/oceanNp], path: filters.series, groups: "groups:filters.series"}
      - paths: [whitelists, filters.includeFamilies]
        message: >-
          Neither {input:whitelists} nor {input:filters.includeFamilies} is set, so any family may launch. Limit one to
          {allowed}.
        each:
          - {types: [aws/ocean, ecs/ocean, gke/oceanImport], unless: {useAsTemplateOnly: true}}
          - types: [aws/ocean]
            when: {useAsTemplateOnly: true}
            groups: ["groups:instanceTypes", "groups:instanceTypesFilters.includeFamilies"]
          - {types: [ecs/ocean], when: {useAsTemplateOnly: true}, groups: "groups:instanceTypes"}
          - types: [gke/oceanImport]
            when: {useAsTemplateOnly: true}
            groups: ["groups:instanceTypes", "groups:filters.includeFamilies"]
examples:
  - type: aws/ocean
    parameters: {families: [m6*, c5, t3.micro]}
    fails: {whitelists: [m6i.large, c5n.large]}
    path: whitelists[1]
    message: 'Use one of "m6*"'
    passes: {whitelists: [m6i.large, C5.xlarge, t3.micro]}
    undecided: {whitelists: $unknown}
  - type: ecs/ocean
    parameters: {families: [m6*]}
    fails: {filters: {includeFamilies: [m*]}}
    path: filters.includeFamilies[0]
    passes: {filters: {includeFamilies: [m6i*]}}
  - type: ecs/ocean
    parameters: {families: [m7i]}
    fails: {filters: {includeFamilies: [m7i-flex]}}
    path: filters.includeFamilies[0]
  - {type: ecs/ocean, parameters: {families: [m6*]}, fails: {blacklists: [t3.micro]}, path: whitelists}
  - {type: ecs/ocean, parameters: {families: ["*"]}, passes: {}}
  - type: aws/ocean
    parameters: {families: [m6*]}
    beside:
      - {type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, instanceTypes: [m6i.large]}}
      - {type: aws/oceanLaunchSpec, name: jobs, inputs: {oceanId: example, instanceTypesFilters: {includeFamilies: [m6a]}}}
    fails: {}
    path: whitelists
    passes: {useAsTemplateOnly: true}
  - type: aws/oceanLaunchSpec
    parameters: {families: [m6*]}
    fails: {instanceTypes: [p4d.24xlarge]}
    path: instanceTypes[0]
    passes: {}
  - type: aws/elastigroup
    parameters: {families: [m6*]}
    fails: {resourceRequirements: [{requiredVcpuMinimum: 2}]}
    path: instanceTypesSpots
  - type: index/statefulNodeAzure
    parameters: {families: [Ds_v5, Es_v4]}
    fails: {vmSizes: {odSizes: [standard_d4as_v5]}}
    path: vmSizes.odSizes[0]
    passes: {vmSizes: {spotSizes: [Standard_D4s_v5, standard_e8-2s_v4]}}
  - type: azure/oceanNp
    parameters: {families: [Ds_v5]}
    fails: {}
    path: filters.series
    passes: {filters: {series: [Ds v5]}}
  - type: gcp/elastigroup
    parameters: {families: [n2, e2, c4a]}
    fails: {instanceTypesPreemptibles: [n2d-standard-4]}
    path: instanceTypesPreemptibles[0]
    passes: {instanceTypesPreemptibles: [n2-standard-4, e2-medium, c4a-standard-4-lssd]}
  - type: gcp/elastigroup
    parameters: {families: [n2]}
    fails: {instanceTypesCustoms: [{vcpu: 2, memoryGib: 8}]}
    path: instanceTypesCustoms[0]
  - type: aws/elastigroup
    parameters: {families: [m6*]}
    fails: {instanceTypesSpots: [m6i.large, c5.large]}
    path: instanceTypesSpots[1]
  - type: aws/beanstalk
    parameters: {families: [m6*]}
    fails: {instanceTypesSpots: [m6i.large, c5.large]}
    path: instanceTypesSpots[1]
  - type: aws/elastigroup
    parameters: {families: [m6*]}
    fails: {instanceTypesOndemand: c5.large}
    path: instanceTypesOndemand
    passes: {instanceTypesOndemand: m6i.large}
  - {type: aws/elastigroup, parameters: {families: [m6*]}, fails: {onDemandTypes: [c5.large]}, path: "onDemandTypes[0]"}
  - type: aws/managedInstance
    parameters: {families: [m6*]}
    fails: {instanceTypes: [c5.large]}
    path: instanceTypes[0]
    passes: {}
  - type: aws/managedInstance
    parameters: {families: [m6*]}
    fails: {resourceRequirements: [{requiredVcpuMinimum: 2}]}
    path: instanceTypes
  - type: aws/mrScalar
    parameters: {families: [m6*]}
    fails: {masterInstanceTypes: [m5.xlarge]}
    path: masterInstanceTypes[0]
  - type: aws/mrScalar
    parameters: {families: [m6*]}
    fails: {coreInstanceTypes: [r5.xlarge]}
    path: coreInstanceTypes[0]
  - type: aws/mrScalar
    parameters: {families: [m6*]}
    fails: {taskInstanceTypes: [c5.xlarge]}
    path: taskInstanceTypes[0]
  - type: aws/ocean
    parameters: {families: [m6*]}
    fails: {filters: {includeFamilies: [m6i, c5]}}
    path: filters.includeFamilies[1]
  - {type: ecs/ocean, parameters: {families: [m6*]}, fails: {whitelists: [c5.large]}, path: "whitelists[0]"}
  - type: aws/oceanLaunchSpec
    parameters: {families: [m6*]}
    fails: {instanceTypesFilters: {includeFamilies: [c5]}}
    path: instanceTypesFilters.includeFamilies[0]
  - type: aws/oceanLaunchSpec
    parameters: {families: [m6*]}
    fails: {preferredSpotTypes: [c5.large]}
    path: preferredSpotTypes[0]
  - type: ecs/oceanLaunchSpec
    parameters: {families: [m6*]}
    fails: {preferredSpotTypes: [c5.large]}
    path: preferredSpotTypes[0]
  - type: aws/oceanLaunchSpec
    parameters: {families: [m6*]}
    fails: {preferredOdTypes: [c5.large]}
    path: preferredOdTypes[0]
  - type: ecs/oceanLaunchSpec
    parameters: {families: [m6*]}
    fails: {instanceTypes: [c5.large]}
    path: instanceTypes[0]
  - type: aws/ocean
    parameters: {families: [m6*]}
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true}
    path: whitelists
  - type: ecs/ocean
    parameters: {families: [m6*]}
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true}
    path: whitelists
  - type: ecs/ocean
    parameters: {families: [m6*]}
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example, instanceTypes: [m6i.large]}}]
    fails: {useAsTemplateOnly: false}
    path: whitelists
    passes: {useAsTemplateOnly: true}
  - type: index/statefulNodeAzure
    parameters: {families: [Ds_v5]}
    fails: {vmSizes: {spotSizes: [standard_d2s_v5, standard_f2s_v2]}}
    path: vmSizes.spotSizes[1]
  - type: index/elastigroupAzureV3
    parameters: {families: [Ds_v5]}
    fails: {vmSizes: {spotSizes: [standard_d2s_v5, standard_f2s_v2]}}
    path: vmSizes.spotSizes[1]
  - type: index/elastigroupAzureV3
    parameters: {families: [Ds_v5]}
    fails: {vmSizes: {odSizes: [standard_f2s_v2]}}
    path: vmSizes.odSizes[0]
    passes: {vmSizes: {odSizes: [standard_d2s_v5]}}
  - type: index/statefulNodeAzure
    parameters: {families: [Ds_v5]}
    fails: {vmSizes: {spotSizeAttributes: {minCpu: 2}}}
    path: vmSizes.spotSizes
  - type: index/elastigroupAzureV3
    parameters: {families: [Ds_v5]}
    fails: {vmSizes: {spotSizeAttributes: {minCpu: 2}}}
    path: vmSizes.spotSizes
  - type: azure/oceanNp
    parameters: {families: [Ds_v5]}
    fails: {filters: {series: [Ds v5, Fs v2]}}
    path: filters.series[1]
  - type: azure/oceanNpVirtualNodeGroup
    parameters: {families: [Ds_v5]}
    fails: {filters: {series: [Ds v5, Fs v2]}}
    path: filters.series[1]
  - type: azure/oceanNp
    parameters: {families: [Ds_v5]}
    beside: [{type: azure/oceanNpVirtualNodeGroup, name: web, inputs: {oceanId: example, filters: {series: [Ds v5]}}}]
    passes: {}
  - type: gke/elastigroup
    parameters: {families: [n2]}
    fails: {instanceTypesPreemptibles: [c3-standard-4]}
    path: instanceTypesPreemptibles[0]
  - type: gcp/elastigroup
    parameters: {families: [n2]}
    fails: {instanceTypesOndemand: c3-standard-4}
    path: instanceTypesOndemand
  - type: gke/elastigroup
    parameters: {families: [n2]}
    fails: {instanceTypesOndemand: c3-standard-4}
    path: instanceTypesOndemand
  - type: gke/elastigroup
    parameters: {families: [n2]}
    fails: {instanceTypesCustoms: [{vcpu: 2, memoryGib: 8}]}
    path: instanceTypesCustoms[0]
  - type: gke/oceanImport
    parameters: {families: [n2]}
    fails: {whitelists: [c3-standard-4]}
    path: whitelists[0]
    passes: {whitelists: [n2-standard-4]}
  - type: gke/oceanImport
    parameters: {families: [n2]}
    fails: {filters: {includeFamilies: [c3]}}
    path: filters.includeFamilies[0]
  - type: gke/oceanLaunchSpec
    parameters: {families: [n2]}
    fails: {filters: {includeFamilies: [c3]}}
    path: filters.includeFamilies[0]
  - type: gke/oceanLaunchSpec
    parameters: {families: [n2]}
    fails: {instanceTypes: [c3-standard-4]}
    path: instanceTypes[0]
  - type: gke/oceanImport
    parameters: {families: [n2]}
    beside: [{type: gke/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true}
    path: whitelists
  - type: gke/oceanImport
    parameters: {families: [n2]}
    beside:
      - {type: gke/oceanLaunchSpec, name: web, inputs: {oceanId: example, instanceTypes: [n2-standard-4]}}
      - {type: gke/oceanLaunchSpec, name: jobs, inputs: {oceanId: example, filters: {includeFamilies: [n2]}}}
    fails: {}
    path: whitelists
    passes: {useAsTemplateOnly: true}
  - type: azure/oceanNp
    parameters: {families: [Ds_v5]}
    fails: {filters: {series: [Ds v5]}, preferredVmSizes: [Standard_D4s_v5, Standard_E4s_v5]}
    path: preferredVmSizes[1]
  - type: azure/oceanNpVirtualNodeGroup
    parameters: {families: [Ds_v5]}
    fails: {filters: {series: [Ds v5]}, preferredVmSizes: [Standard_D4s_v5, Standard_E4s_v5]}
    path: preferredVmSizes[1]
