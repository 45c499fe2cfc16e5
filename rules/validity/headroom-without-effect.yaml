id: headroom-without-effect
category: validity
severity: low
summary: Headroom that is configured should reserve something.
why: >-
  A percentage does nothing while the cluster's automatic headroom is off, which is what an autoscaler block that omits
  the switch comes to, except on GKE. Manual headroom needs both a size and a number of units.
fix: Switch automatic headroom on in the cluster's autoscaler, or complete the manual headroom.
levels: advisory
checks:
  - check: range
    max: 0
    message: '{path} is {value}, but has no effect while the cluster''s automatic headroom is off.'
    each:
      - path: autoscaleHeadroomsAutomatics[].autoHeadroomPercentage
        each:
          - types: [aws/oceanLaunchSpec]
            when: {"cluster:autoscaler.autoscaleIsAutoConfig": false}
            note: Set {input:autoscaler.autoscaleIsAutoConfig} to true on the cluster.
          - types: [gke/oceanLaunchSpec]
            when: {"cluster:autoscaler.isAutoConfig": false}
            note: Set {input:autoscaler.isAutoConfig} to true on the cluster.
      - types: [azure/oceanNp]
        at: autoscaler.autoscaleHeadroom.automatic
        path: percentage
        when: {isEnabled: false}
        note: 'Set {input:isEnabled} to true beside it.'
  - check: reserves_something
    each:
      - {types: [aws/ocean], path: autoscaler.autoscaleHeadroom}
      - {types: [ecs/ocean, gke/oceanImport], path: autoscaler.headroom}
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec, gke/oceanLaunchSpec], path: "autoscaleHeadrooms[]"}
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: "headrooms[]"}
      - {types: [aws/elastigroup], path: integrationEcs.autoscaleHeadroom}
      - {types: [aws/elastigroup], path: integrationKubernetes.autoscaleHeadroom}
      - {types: [gcp/elastigroup, gke/elastigroup], path: integrationGke.autoscaleHeadroom}
examples:
  - type: azure/oceanNp
    fails: {autoscaler: {autoscaleHeadroom: {automatic: {percentage: 10}}}}
    path: autoscaler.autoscaleHeadroom.automatic.percentage
    passes: {autoscaler: {autoscaleHeadroom: {automatic: {percentage: 10, isEnabled: true}}}, headrooms: [{}]}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: automatic}, {type: aws/ocean, name: manual, inputs: {autoscaler: {}}}]
    fails: {oceanId: manual, autoscaleHeadroomsAutomatics: [{autoHeadroomPercentage: 10}]}
    path: autoscaleHeadroomsAutomatics[0].autoHeadroomPercentage
    passes: {oceanId: automatic, autoscaleHeadroomsAutomatics: [{autoHeadroomPercentage: 10}]}
  - type: ecs/ocean
    fails: {autoscaler: {headroom: {cpuPerUnit: 1024}}}
    path: autoscaler.headroom.numOfUnits
    passes: {autoscaler: {headroom: {cpuPerUnit: 1024, numOfUnits: 0}}}
  - type: aws/oceanLaunchSpec
    fails: {autoscaleHeadrooms: [{numOfUnits: 2, cpuPerUnit: 0}]}
    path: autoscaleHeadrooms[0].numOfUnits
    passes: {autoscaleHeadrooms: [{numOfUnits: 2, gpuPerUnit: 1}]}
  - type: aws/ocean
    fails: {autoscaler: {autoscaleHeadroom: {cpuPerUnit: 1000, memoryPerUnit: 2048}}}
    path: autoscaler.autoscaleHeadroom.numOfUnits
  - {type: gke/oceanImport, fails: {autoscaler: {headroom: {numOfUnits: 2}}}, path: autoscaler.headroom.numOfUnits}
  - type: ecs/oceanLaunchSpec
    fails: {autoscaleHeadrooms: [{numOfUnits: 2}]}
    path: autoscaleHeadrooms[0].numOfUnits
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main, inputs: {autoscaler: {isAutoConfig: false}}}]
    fails: {oceanId: main, autoscaleHeadroomsAutomatics: [{autoHeadroomPercentage: 10}]}
    path: autoscaleHeadroomsAutomatics[0].autoHeadroomPercentage
  - {type: azure/oceanNpVirtualNodeGroup, fails: {headrooms: [{cpuPerUnit: 1000}]}, path: "headrooms[0].numOfUnits"}
  - type: aws/elastigroup
    fails: {integrationEcs: {autoscaleHeadroom: {numOfUnits: 2}}}
    path: integrationEcs.autoscaleHeadroom.numOfUnits
  - type: gcp/elastigroup
    fails: {integrationGke: {autoscaleHeadroom: {numOfUnits: 2}}}
    path: integrationGke.autoscaleHeadroom.numOfUnits
  - type: gke/elastigroup
    fails: {integrationGke: {autoscaleHeadroom: {numOfUnits: 2}}}
    path: integrationGke.autoscaleHeadroom.numOfUnits
