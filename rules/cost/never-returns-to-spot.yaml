id: never-returns-to-spot
category: cost
severity: medium
summary: An instance that fell back to on-demand should return to spot.
why: With "never", each shortage moves more of the group to the on-demand price, and there it stays.
fix: Set {input:performAt} to "always", or to "{input:timeWindow}" with windows in which a replacement does no harm.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: not_on_spot
    message: >-
      {path} is {value}, so an instance that falls back stays at the on-demand price. Use "always" or
      "{input:timeWindow}".
    each:
      - types: [aws/elastigroup, aws/managedInstance]
        path: revertToSpot.performAt
        when: {revertToSpot.performAt: never, fallbackToOndemand: true}
      - types: [index/elastigroupAzureV3]
        path: revertToSpot.performAt
        when: {revertToSpot.performAt: never, fallbackToOnDemand: true}
      - types: [index/statefulNodeAzure]
        at: strategy
        path: revertToSpot.performAt
        when: {revertToSpot.performAt: never, fallbackToOnDemand: true}
      - types: [gcp/elastigroup, gke/elastigroup]
        path: revertToPreemptibles[].performAt
        when: {"revertToPreemptibles[].performAt": never, fallbackToOndemand: true}
examples:
  - type: aws/elastigroup
    fails: {spotPercentage: 100, fallbackToOndemand: true, revertToSpot: {performAt: never}}
    path: revertToSpot.performAt
    passes: {spotPercentage: 0, fallbackToOndemand: true, revertToSpot: {performAt: never}}
  - type: aws/managedInstance
    fails: {revertToSpot: {performAt: never}}
    path: revertToSpot.performAt
    passes: {lifeCycle: on_demand, revertToSpot: {performAt: never}}
  - type: index/statefulNodeAzure
    fails: {strategy: {fallbackToOnDemand: true, revertToSpot: {performAt: never}}}
    path: strategy.revertToSpot.performAt
    passes: {strategy: {fallbackToOnDemand: false, revertToSpot: {performAt: never}}}
  - type: gcp/elastigroup
    fails: {preemptiblePercentage: 50, fallbackToOndemand: true, revertToPreemptibles: [{performAt: never}]}
    path: revertToPreemptibles[0].performAt
  - type: gke/elastigroup
    fails: {preemptiblePercentage: 100, fallbackToOndemand: true, revertToPreemptibles: [{performAt: never}]}
    path: revertToPreemptibles[0].performAt
  - type: index/elastigroupAzureV3
    fails: {fallbackToOnDemand: true, revertToSpot: {performAt: never}}
    path: revertToSpot.performAt
