id: manual-headroom-overridden
category: validity
severity: medium
summary: Manual headroom should not be set where automatic headroom overrides it.
why: >-
  Automatic headroom replaces all manual headroom, on the cluster and on its node groups, unless the cluster allows
  both. On AWS and GKE it is on for a cluster that has no autoscaler block.
fix: Set {input:autoscaler.enableAutomaticAndManualHeadroom} to true on the cluster, or switch automatic headroom off.
levels: advisory
checks:
  - check: range
    max: 0
    message: >-
      {path} is {value}, but the cluster's automatic headroom overrides it. Set
      {input:autoscaler.enableAutomaticAndManualHeadroom} to true on the cluster.
    each:
      - unless: {autoscaler.enableAutomaticAndManualHeadroom: true}
        each:
          - types: [aws/ocean]
            path: autoscaler.autoscaleHeadroom.numOfUnits
            when: {autoscaler.autoscaleIsAutoConfig: true}
          - types: [ecs/ocean, gke/oceanImport]
            path: autoscaler.headroom.numOfUnits
            when: {autoscaler.isAutoConfig: true}
          - types: [azure/oceanNp]
            path: headrooms[].numOfUnits
            when: {autoscaler.autoscaleHeadroom.automatic.isEnabled: true}
      - types: [aws/oceanLaunchSpec]
        when: {"cluster:autoscaler.autoscaleIsAutoConfig": true}
        unless: {"cluster:autoscaler.enableAutomaticAndManualHeadroom": true}
        each:
          - path: autoscaleHeadrooms[].numOfUnits
          - {at: "schedulingTasks[]", path: "taskHeadrooms[].numOfUnits", when: {isEnabled: true}}
      - types: [ecs/oceanLaunchSpec, gke/oceanLaunchSpec]
        when: {"cluster:autoscaler.isAutoConfig": true}
        unless: {"cluster:autoscaler.enableAutomaticAndManualHeadroom": true}
        each:
          - path: autoscaleHeadrooms[].numOfUnits
          - {at: "schedulingTasks[]", path: "taskHeadrooms[].numOfUnits", when: {isEnabled: true}}
      - types: [azure/oceanNpVirtualNodeGroup]
        path: headrooms[].numOfUnits
        when: {"cluster:autoscaler.autoscaleHeadroom.automatic.isEnabled": true}
        unless: {"cluster:autoscaler.enableAutomaticAndManualHeadroom": true}
examples:
  - type: aws/ocean
    fails: {autoscaler: {autoscaleIsAutoConfig: true, autoscaleHeadroom: {numOfUnits: 2}}}
    path: autoscaler.autoscaleHeadroom.numOfUnits
    passes: {autoscaler: {autoscaleIsAutoConfig: true, autoscaleHeadroom: {numOfUnits: 0}}}
  - {type: ecs/ocean, passes: {autoscaler: {headroom: {numOfUnits: 2}}}}
  - type: gke/oceanImport
    fails: {autoscaler: {headroom: {numOfUnits: 2}}}
    path: autoscaler.headroom.numOfUnits
    passes: {autoscaler: {enableAutomaticAndManualHeadroom: true, headroom: {numOfUnits: 2}}}
  - type: azure/oceanNp
    fails: {autoscaler: {autoscaleHeadroom: {automatic: {isEnabled: true}}}, headrooms: [{numOfUnits: 1}]}
    path: headrooms[0].numOfUnits
    passes: {headrooms: [{numOfUnits: 1}]}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: automatic}, {type: aws/ocean, name: manual, inputs: {autoscaler: {}}}]
    fails: {oceanId: automatic, autoscaleHeadrooms: [{numOfUnits: 1}]}
    path: autoscaleHeadrooms[0].numOfUnits
    passes: {oceanId: manual, autoscaleHeadrooms: [{numOfUnits: 1}]}
    undecided: {oceanId: o-elsewhere, autoscaleHeadrooms: [{numOfUnits: 1}]}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main}]
    fails: {oceanId: main, schedulingTasks: [{isEnabled: true, taskHeadrooms: [{numOfUnits: 1}]}]}
    path: schedulingTasks[0].taskHeadrooms[0].numOfUnits
    passes: {oceanId: main, schedulingTasks: [{isEnabled: false, taskHeadrooms: [{numOfUnits: 1}]}]}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main, inputs: {autoscaler: {autoscaleHeadroom: {automatic: {isEnabled: true}}}}}]
    fails: {oceanId: main, headrooms: [{numOfUnits: 1}]}
    path: headrooms[0].numOfUnits
    passes: {oceanId: main, headrooms: [{}]}
  - type: ecs/ocean
    fails: {autoscaler: {isAutoConfig: true, headroom: {numOfUnits: 2}}}
    path: autoscaler.headroom.numOfUnits
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main}]
    fails: {oceanId: main, autoscaleHeadrooms: [{numOfUnits: 1}]}
    path: autoscaleHeadrooms[0].numOfUnits
