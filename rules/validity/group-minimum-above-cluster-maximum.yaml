id: group-minimum-above-cluster-maximum
category: validity
severity: medium
summary: A launch spec's minimum should fit within its cluster's maximum.
why: The cluster's maxSize caps all of its node groups together, so the minimum is never reached.
fix: Raise the cluster's {input:maxSize}, or lower {input:minInstanceCount}.
levels: advisory
checks:
  - check: not_above
    limit: cluster:maxSize
    message: '{path} is {value}, above the cluster''s {input:maxSize} of {limit}. Lower it, or raise the cluster''s.'
    each:
      - {types: [aws/oceanLaunchSpec], path: "resourceLimits[].minInstanceCount"}
      # A maximum of 0 never reaches Spot here.
      - {types: [gke/oceanLaunchSpec], path: resourceLimits.minInstanceCount, when: {"cluster:maxSize": {above: 0}}}
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {maxSize: 4}}]
    fails: {oceanId: main, resourceLimits: [{minInstanceCount: 5}]}
    path: resourceLimits[0].minInstanceCount
    passes: {oceanId: main, resourceLimits: [{minInstanceCount: 4}]}
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main, inputs: {maxSize: 0}}]
    passes: {oceanId: main, resourceLimits: {minInstanceCount: 5}}
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main, inputs: {maxSize: 10}}]
    fails: {oceanId: main, resourceLimits: {minInstanceCount: 12}}
    path: resourceLimits.minInstanceCount
