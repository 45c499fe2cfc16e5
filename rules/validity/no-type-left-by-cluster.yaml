id: no-type-left-by-cluster
category: validity
severity: medium
summary: A launch spec should keep some machine type that its cluster allows.
why: >-
  Spot's FAQ says that a launch spec's types are always a subset of the cluster's, which would leave this one none. It
  is advice because the provider's documents say that the launch spec's list replaces the cluster's.
fix: Widen the cluster's list or filters, or give the launch spec types within them.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: some_type_in_cluster
    each:
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec, gke/oceanLaunchSpec], path: instanceTypes}
      - {types: [aws/oceanLaunchSpec], path: instanceTypesFilters}
      - {types: [gke/oceanLaunchSpec], path: filters}
examples:
  - type: ecs/oceanLaunchSpec
    beside:
      - {type: ecs/ocean, name: main, inputs: {filters: {includeFamilies: ["c*", "m*"]}}}
    fails: {oceanId: main, instanceTypes: [r5.large, r6i.large]}
    path: instanceTypes
    passes: {oceanId: main, instanceTypes: [r5.large, m5.large]}
