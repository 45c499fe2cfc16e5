id: headroom-fits-no-type
since: 0.2.0
category: resilience
severity: low
summary: One unit of headroom should fit on one of the allowed machine types.
why: >-
  Spot places each unit on a single node. A unit that is larger than every allowed type stays pending, so the spare
  capacity is never there.
fix: Use more units of a smaller size, or allow a larger type.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [value-out-of-range, headroom-in-wrong-unit, headroom-without-effect]
checks:
  - check: headroom_fits
    each:
      - {types: [aws/ocean], path: autoscaler.autoscaleHeadroom, machines: ["whitelists[]", filters]}
      - {types: [ecs/ocean], path: autoscaler.headroom, machines: ["whitelists[]", filters], cpu_units: 1024}
      - {types: [gke/oceanImport], path: autoscaler.headroom, machines: ["whitelists[]", filters]}
      - {types: [azure/oceanNp], path: "headrooms[]", machines: filters}
      - {types: [azure/oceanNpVirtualNodeGroup], path: "headrooms[]", machines: filters, inherited: "cluster:filters"}
      - types: [aws/elastigroup]
        machines: ["instanceTypesSpots[]", instanceTypesOndemand, "onDemandTypes[]", "resourceRequirements[]"]
        each: [{path: integrationEcs.autoscaleHeadroom, cpu_units: 1024}, {path: integrationKubernetes.autoscaleHeadroom}]
      - types: [gcp/elastigroup, gke/elastigroup]
        path: integrationGke.autoscaleHeadroom
        machines: ["instanceTypesPreemptibles[]", instanceTypesOndemand, "instanceTypesCustoms[]"]
  - check: headroom_fits
    inherited: ["cluster:whitelists[]", "cluster:filters"]
    each:
      - types: [aws/oceanLaunchSpec]
        machines: ["instanceTypes[]", instanceTypesFilters]
        each: [{path: "autoscaleHeadrooms[]"}, {path: "schedulingTasks[].taskHeadrooms[]"}]
      - types: [ecs/oceanLaunchSpec]
        machines: instanceTypes[]
        cpu_units: 1024
        each: [{path: "autoscaleHeadrooms[]"}, {path: "schedulingTasks[].taskHeadrooms[]"}]
      - types: [gke/oceanLaunchSpec]
        machines: ["instanceTypes[]", filters]
        each: [{path: "autoscaleHeadrooms[]"}, {path: "schedulingTasks[].taskHeadrooms[]"}]
examples:
  - type: aws/oceanLaunchSpec
    fails: {instanceTypes: [m5.large, m5.xlarge], autoscaleHeadrooms: [{numOfUnits: 1, cpuPerUnit: 6000}]}
    path: autoscaleHeadrooms[0].cpuPerUnit
    passes: {instanceTypes: [m5.large, m5.2xlarge], autoscaleHeadrooms: [{numOfUnits: 5, cpuPerUnit: 6000}]}
    undecided: {oceanId: o-1a2b3c4d, autoscaleHeadrooms: [{numOfUnits: 1, cpuPerUnit: 6000}]}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {whitelists: [m5.large]}}]
    fails: {oceanId: main, autoscaleHeadrooms: [{memoryPerUnit: 8192}]}
    path: autoscaleHeadrooms[0].memoryPerUnit
    message: no machine type allowed by the cluster's whitelists
    passes: {oceanId: main, autoscaleHeadrooms: [{cpuPerUnit: 2048, memoryPerUnit: 7000}]}
  - type: aws/ocean
    fails: {whitelists: [c5.2xlarge, r5.xlarge], autoscaler: {autoscaleHeadroom: {cpuPerUnit: 6000, memoryPerUnit: 20480}}}
    path: autoscaler.autoscaleHeadroom
    passes: {whitelists: [c5.large, zz9.large], autoscaler: {autoscaleHeadroom: {cpuPerUnit: 6000}}}
  - {type: ecs/ocean, fails: {filters: {maxVcpu: 2}, autoscaler: {headroom: {cpuPerUnit: 4096}}}, path: autoscaler.headroom.cpuPerUnit}
  - type: gke/oceanImport
    fails: {whitelists: [e2-standard-4], autoscaler: {headroom: {gpuPerUnit: 1}}}
    path: autoscaler.headroom.gpuPerUnit
    passes: {whitelists: [n1-standard-4], autoscaler: {headroom: {gpuPerUnit: 1}}}
  - type: gke/oceanLaunchSpec
    fails: {instanceTypes: [n2-custom-2-4096], schedulingTasks: [{taskHeadrooms: [{cpuPerUnit: 3000}]}]}
    path: schedulingTasks[0].taskHeadrooms[0].cpuPerUnit
  - {type: azure/oceanNp, fails: {filters: {series: [Ds_v5]}, headrooms: [{gpuPerUnit: 1}]}, path: "headrooms[0].gpuPerUnit"}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main, inputs: {filters: {maxMemoryGib: 16}}}]
    fails: {oceanId: main, headrooms: [{memoryPerUnit: 32768}]}
    path: headrooms[0].memoryPerUnit
  - type: aws/elastigroup
    fails: {instanceTypesSpots: [t3.small], integrationEcs: {autoscaleHeadroom: {memoryPerUnit: 4096}}}
    path: integrationEcs.autoscaleHeadroom.memoryPerUnit
  - type: gcp/elastigroup
    fails: {instanceTypesOndemand: e2-standard-2, integrationGke: {autoscaleHeadroom: {cpuPerUnit: 4000}}}
    path: integrationGke.autoscaleHeadroom.cpuPerUnit
  - type: gke/elastigroup
    fails: {instanceTypesPreemptibles: [e2-standard-2], integrationGke: {autoscaleHeadroom: {cpuPerUnit: 4000}}}
    path: integrationGke.autoscaleHeadroom.cpuPerUnit
