# How one resource refers to another. `Relation` in relations.py describes the keys.
relations:
  - {name: cluster, inverse: groups, from: aws/oceanLaunchSpec, inputs: [oceanId], to: aws/ocean, by: id}
  - {name: cluster, inverse: groups, from: azure/oceanNpVirtualNodeGroup, inputs: [oceanId], to: azure/oceanNp, by: id}
  - {name: cluster, inverse: groups, from: ecs/oceanLaunchSpec, inputs: [oceanId], to: ecs/ocean, by: id}
  - {name: cluster, inverse: groups, from: gke/oceanLaunchSpec, inputs: [oceanId], to: gke/oceanImport, by: id}
  - {name: cluster, inverse: groups, from: gke/oceanLaunchSpecImport, inputs: [oceanId], to: gke/oceanImport, by: id}
  - name: extendedResources
    inverse: clusters
    from: aws/ocean
    inputs: ["autoscaler.extendedResourceDefinitions[]"]
    to: aws/oceanExtendedResourceDefinition
    by: id
  - {name: strategy, from: oceancd/rolloutSpec, inputs: [strategy.strategyName], to: oceancd/strategy, by: strategyName}
  - name: templates
    from: oceancd/strategy
    inputs:
      - canary.steps[].verification.templateNames[]
      - canary.backgroundVerification.templateNames[]
      - rolling.steps[].verification.templateNames[]
    to: oceancd/verificationTemplate
    by: name
