examples:
  - type: aws/oceanLaunchSpec
    beside:
      - {type: aws/ocean, name: main, inputs: {blacklists: [r5.large]}}
    fails: {oceanId: main, instanceTypes: [r5.large]}
    path: instanceTypes
    passes: {oceanId: o-1a2b3c4d, instanceTypes: [r5.large]}
  - type: aws/oceanLaunchSpec
    beside:
      - {type: aws/ocean, name: main, inputs: {filters: {maxVcpu: 8}}}
    fails: {oceanId: main, instanceTypes: [m5.4xlarge]}
    path: instanceTypes
    passes: {oceanId: main, instanceTypes: [m5.2xlarge]}
  - type: aws/oceanLaunchSpec
    beside:
      - {type: aws/ocean, name: main, inputs: {whitelists: [m5.large]}}
    fails: {oceanId: main, instanceTypesFilters: {minVcpu: 4}}
    path: instanceTypesFilters
    passes: {oceanId: main, instanceTypesFilters: {minVcpu: 2}}
  - type: gke/oceanLaunchSpec
    beside:
      - {type: gke/oceanImport, name: main, inputs: {whitelists: [n2-standard-4]}}
    fails: {oceanId: main, instanceTypes: [e2-standard-4]}
    path: instanceTypes
