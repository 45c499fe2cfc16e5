id: instance-type-outside-cluster
category: validity
severity: low
summary: A launch spec's instance types should be among those that its cluster allows.
why: >-
  Spot's FAQ quotes an error for a launch spec whose types are no subset of the cluster's, while its API reference says
  that the launch spec's list replaces the cluster's. Staying inside the list is safe under both.
fix: Add the type to the cluster's {input:whitelists}, or remove it from the launch spec.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: subset
    types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec, gke/oceanLaunchSpec]
    path: instanceTypes[]
    of: cluster:whitelists[]
    message: '{path} is {value}, which is not in the cluster''s {input:whitelists}. Add it there, or remove it here.'
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: listed, inputs: {whitelists: [m5.large]}}, {type: aws/ocean, name: open}]
    fails: {oceanId: listed, instanceTypes: [m5.large, c5.large]}
    path: instanceTypes[1]
    passes: {oceanId: open, instanceTypes: [c5.large]}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {whitelists: [m5.large]}}]
    fails: {oceanId: main, instanceTypes: [r5.large]}
    path: instanceTypes[0]
  - type: gke/oceanLaunchSpec
    beside: [{type: gke/oceanImport, name: main, inputs: {whitelists: [n2-standard-4]}}]
    fails: {oceanId: main, instanceTypes: [e2-standard-4]}
    path: instanceTypes[0]
