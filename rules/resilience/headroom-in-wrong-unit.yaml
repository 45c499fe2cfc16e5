id: headroom-in-wrong-unit
category: resilience
severity: medium
summary: Headroom should be written in millicores and MiB.
why: A cpuPerUnit of 2 reserves two thousandths of a CPU, so the spare capacity that was meant is not there.
fix: Write 1000 for each vCPU (1024 on ECS), and 1024 for each GiB.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [value-out-of-range]
checks:
  - check: headroom_units
    paths: [cpuPerUnit, memoryPerUnit]
    each:
      - {types: [aws/ocean], at: autoscaler.autoscaleHeadroom}
      - {types: [ecs/ocean, gke/oceanImport], at: autoscaler.headroom}
      - types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec, gke/oceanLaunchSpec]
        each: [{at: "autoscaleHeadrooms[]"}, {at: "schedulingTasks[].taskHeadrooms[]"}]
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], at: "headrooms[]"}
      - {types: [aws/elastigroup], at: integrationEcs.autoscaleHeadroom}
      - {types: [aws/elastigroup], at: integrationKubernetes.autoscaleHeadroom}
      - {types: [gcp/elastigroup, gke/elastigroup], at: integrationGke.autoscaleHeadroom}
examples:
  - type: aws/oceanLaunchSpec
    fails: {autoscaleHeadrooms: [{cpuPerUnit: 2, memoryPerUnit: 4096}]}
    path: autoscaleHeadrooms[0].cpuPerUnit
    passes: {autoscaleHeadrooms: [{cpuPerUnit: 100, memoryPerUnit: 128}, {cpuPerUnit: 0, memoryPerUnit: 0}]}
  - {type: azure/oceanNp, fails: {headrooms: [{cpuPerUnit: 2000, memoryPerUnit: 8}]}, path: "headrooms[0].memoryPerUnit"}
  - type: ecs/ocean
    fails: {autoscaler: {headroom: {memoryPerUnit: 1073741824}}}
    path: autoscaler.headroom.memoryPerUnit
  - type: aws/ocean
    fails: {autoscaler: {autoscaleHeadroom: {cpuPerUnit: 2}}}
    path: autoscaler.autoscaleHeadroom.cpuPerUnit
  - type: gke/oceanImport
    fails: {autoscaler: {headroom: {memoryPerUnit: 4}}}
    path: autoscaler.headroom.memoryPerUnit
  - type: ecs/oceanLaunchSpec
    fails: {autoscaleHeadrooms: [{cpuPerUnit: 1}]}
    path: autoscaleHeadrooms[0].cpuPerUnit
  - type: gke/oceanLaunchSpec
    fails: {schedulingTasks: [{taskHeadrooms: [{cpuPerUnit: 4}]}]}
    path: schedulingTasks[0].taskHeadrooms[0].cpuPerUnit
  - {type: azure/oceanNpVirtualNodeGroup, fails: {headrooms: [{memoryPerUnit: 8}]}, path: "headrooms[0].memoryPerUnit"}
  - type: aws/elastigroup
    fails: {integrationKubernetes: {autoscaleHeadroom: {cpuPerUnit: 2}}}
    path: integrationKubernetes.autoscaleHeadroom.cpuPerUnit
  - type: gcp/elastigroup
    fails: {integrationGke: {autoscaleHeadroom: {cpuPerUnit: 2}}}
    path: integrationGke.autoscaleHeadroom.cpuPerUnit
  - type: gke/elastigroup
    fails: {integrationGke: {autoscaleHeadroom: {cpuPerUnit: 2}}}
    path: integrationGke.autoscaleHeadroom.cpuPerUnit
