id: too-few-instance-types
category: resilience
severity: medium
summary: Spot capacity should have more than one instance type to choose from.
why: >-
  Instances of one type are reclaimed together, and Spot then has no other market to move to. Only explicit lists are
  judged. Node groups for accelerators or local SSDs are narrow on purpose, and are exempt.
fix: Add instance types of the same size from other families or generations.
levels: {essential: disabled, recommended: advisory, strict: advisory}
parameters:
  min: {type: number, default: 2, minimum: 1, description: The fewest instance types.}
controls:
  AWS FSBP: [AutoScaling.6]
  NIST 800-53 r5: [CP-10, CP-2(2)]
yields_to: [conflicting-inputs]
checks:
  - check: spot_choices
    min: $min
    message: >-
      {path} gives spot capacity a choice of {count}, so one market event can take it all. List at least {min} instance
      types.
    each:
      - {types: [aws/elastigroup, aws/beanstalk], path: instanceTypesSpots}
      - {types: [aws/managedInstance], path: instanceTypes}
      - {types: [aws/mrScalar], path: coreInstanceTypes, when: {coreLifecycle: SPOT}}
      - {types: [aws/mrScalar], path: taskInstanceTypes, when: {taskLifecycle: SPOT}}
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        path: vmSizes.spotSizes
        unless: {vmSizes.spotSizeAttributes: set}
      - types: [gcp/elastigroup, gke/elastigroup]
        unless: {gpu: set}
        each:
          - {path: instanceTypesPreemptibles, plus: instanceTypesCustoms}
          - {path: instanceTypesCustoms, when: {instanceTypesPreemptibles: unset}}
      - types: [aws/ocean, ecs/ocean, gke/oceanImport]
        path: whitelists
        each:
          - unless: {useAsTemplateOnly: true}
          - {when: {useAsTemplateOnly: true}, overrides: "groups:instanceTypes"}
      - path: instanceTypes
        cluster: "cluster:"
        each:
          - types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
            unless: {"instanceTypes[]": {matches: "^(?:p|g|gr|inf|trn|dl|f|vt)[0-9]"}}
          - types: [gke/oceanLaunchSpec]
            unless: {"instanceTypes[]": {matches: "^[ag][0-9]"}, storage: set}
examples:
  - type: aws/elastigroup
    fails: {spotPercentage: 100, instanceTypesSpots: [m5.large, M5.large]}
    path: instanceTypesSpots
    passes: {spotPercentage: 0, instanceTypesSpots: [m5.large]}
    undecided: {spotPercentage: 100, instanceTypesSpots: [m5.large, $unknown]}
  - {type: aws/ocean, fails: {whitelists: [m5.large]}, path: whitelists, passes: {whitelists: []}}
  - {type: gke/oceanImport, parameters: {min: 3}, fails: {whitelists: [n2-standard-4, e2-standard-4]}, path: whitelists}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, instanceTypes: [c5.large, c6i.large]}}]
    passes: {whitelists: [m5.large], useAsTemplateOnly: true}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main}]
    fails: {oceanId: main, instanceTypes: [m5.large]}
    path: instanceTypes
    passes: {oceanId: main, instanceTypes: [g5.xlarge]}
    undecided: {oceanId: o-elsewhere, instanceTypes: [m5.large]}
  - type: aws/managedInstance
    fails: {instanceTypes: [t3.large]}
    path: instanceTypes
    passes: {instanceTypes: [t3.large], lifeCycle: on_demand}
  - {type: aws/beanstalk, fails: {instanceTypesSpots: [t3.large]}, path: instanceTypesSpots}
  - {type: aws/mrScalar, fails: {taskLifecycle: SPOT, taskInstanceTypes: [m5.xlarge]}, path: taskInstanceTypes}
  - {type: index/elastigroupAzureV3, fails: {vmSizes: {spotSizes: [standard_d2s_v5]}}, path: vmSizes.spotSizes}
  - type: gcp/elastigroup
    fails: {preemptiblePercentage: 100, instanceTypesCustoms: [{vcpu: 2, memoryGib: 8}]}
    path: instanceTypesCustoms
    passes: {preemptiblePercentage: 100, instanceTypesPreemptibles: [n2-standard-2], instanceTypesCustoms: [{vcpu: 2}]}
  - {type: ecs/ocean, fails: {whitelists: [c5.large]}, path: whitelists}
  - type: ecs/oceanLaunchSpec
    fails: {strategies: [{spotPercentage: 100}], instanceTypes: [c5.large]}
    path: instanceTypes
  - type: gke/oceanLaunchSpec
    fails: {strategies: [{preemptiblePercentage: 100}], instanceTypes: [n2-standard-4]}
    path: instanceTypes
  - type: gke/elastigroup
    fails: {preemptiblePercentage: 100, instanceTypesPreemptibles: [n2-standard-4]}
    path: instanceTypesPreemptibles
  - {type: index/statefulNodeAzure, fails: {vmSizes: {spotSizes: [standard_d2s_v5]}}, path: vmSizes.spotSizes}
