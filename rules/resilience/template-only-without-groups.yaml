id: template-only-without-groups
category: resilience
severity: medium
summary: A template-only cluster should have a launch spec.
why: >-
  It launches nodes only from its launch specs, and Spot refuses to switch the mode on while there is none. Waive this
  for a cluster whose launch specs are all in other stacks.
fix: Add a launch spec, or set {input:useAsTemplateOnly} to false.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: has_groups
    types: [aws/ocean, ecs/ocean, gke/oceanImport]
    path: useAsTemplateOnly
    when: {useAsTemplateOnly: true}
    message: >-
      {path} is {value}, but this stack has no launch spec for the cluster. Unless another stack has one, no node can
      start. Add one.
examples:
  - {type: aws/ocean, fails: {useAsTemplateOnly: true}, path: useAsTemplateOnly, passes: {useAsTemplateOnly: false}}
  - type: gke/oceanImport
    beside: [{type: gke/oceanLaunchSpecImport, name: pool, inputs: {oceanId: example}}]
    passes: {useAsTemplateOnly: true}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: $unknown}}]
    undecided: {useAsTemplateOnly: true}
  - {type: ecs/ocean, fails: {useAsTemplateOnly: true}, path: useAsTemplateOnly}
  - {type: gke/oceanImport, fails: {useAsTemplateOnly: true}, path: useAsTemplateOnly}
