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
    passes: {whitelists: [m6i.large, C5.xlarge, t3.micro]}
    undecided: {whitelists: $unknown}
  - {type: ecs/ocean, parameters: {families: [m6*]}, fails: {filters: {includeFamilies: [m*]}}, passes: {filters: {includeFamilies: [m6i*]}}}
  - {type: ecs/ocean, parameters: {families: [m7i]}, fails: {filters: {includeFamilies: [m7i-flex]}}}
  - {type: ecs/ocean, parameters: {families: [m6*]}, fails: {blacklists: [t3.micro]}}
  - {type: ecs/ocean, parameters: {families: ["*"]}, passes: {}}
  - type: aws/ocean
    parameters: {families: [m6*]}
    beside:
      - {type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, instanceTypes: [m6i.large]}}
      - {type: aws/oceanLaunchSpec, name: jobs, inputs: {oceanId: example, instanceTypesFilters: {includeFamilies: [m6a]}}}
    fails: {}
    passes: {useAsTemplateOnly: true}
  - {type: aws/oceanLaunchSpec, parameters: {families: [m6*]}, fails: {instanceTypes: [p4d.24xlarge]}, passes: {}}
  - {type: aws/elastigroup, parameters: {families: [m6*]}, fails: {resourceRequirements: [{requiredVcpuMinimum: 2}]}}
  - type: index/statefulNodeAzure
    parameters: {families: [Ds_v5, Es_v4]}
    fails: {vmSizes: {odSizes: [standard_d4as_v5]}}
    passes: {vmSizes: {spotSizes: [Standard_D4s_v5, standard_e8-2s_v4]}}
  - {type: azure/oceanNp, parameters: {families: [Ds_v5]}, fails: {}, passes: {filters: {series: [Ds v5]}}}
  - type: gcp/elastigroup
    parameters: {families: [n2, e2, c4a]}
    fails: {instanceTypesPreemptibles: [n2d-standard-4]}
    passes: {instanceTypesPreemptibles: [n2-standard-4, e2-medium, c4a-standard-4-lssd]}
  - {type: gcp/elastigroup, parameters: {families: [n2]}, fails: {instanceTypesCustoms: [{vcpu: 2, memoryGib: 8}]}}
