id: delete-refused-per-docs
category: change
severity: high
summary: A deploy should not delete the last launch spec of a template-only cluster.
why: >-
  Spot's API spec says that such a delete has to be forced. It is advice because another stack may hold a launch spec of
  the same cluster.
fix: Keep one launch spec, or set {input:useAsTemplateOnly} to false on the cluster.
levels: advisory
since: 0.2.0
checks:
  - check: not_last_node_group
    each:
      - types: [aws/oceanLaunchSpec]
        unless: {"old:deleteOptions.forceDelete": set}
        note: Deploy it with {input:deleteOptions.forceDelete} true first.
      - types: [gke/oceanLaunchSpec, gke/oceanLaunchSpecImport]
        note: Set {input:useAsTemplateOnly} to false on the cluster.
examples:
  - type: aws/oceanLaunchSpec
    action: delete
    beside: [{type: aws/ocean, name: main, inputs: {useAsTemplateOnly: true}}]
    fails: {oceanId: main}
    path: oceanId
    passes: {oceanId: main, deleteOptions: {forceDelete: true}}
    undecided: {oceanId: elsewhere}
  - type: aws/oceanLaunchSpec
    action: delete
    beside:
      - {type: aws/ocean, name: main, inputs: {useAsTemplateOnly: true}}
      - {type: aws/oceanLaunchSpec, name: next, action: create, inputs: {oceanId: main}}
    passes: {oceanId: main}
  - type: gke/oceanLaunchSpec
    action: delete
    beside: [{type: gke/oceanImport, name: main, before: {useAsTemplateOnly: true}, inputs: {}}]
    passes: {oceanId: main}
  - type: gke/oceanLaunchSpec
    action: delete
    beside: [{type: gke/oceanImport, name: main, action: delete, inputs: {useAsTemplateOnly: true}}]
    fails: {oceanId: main}
    path: oceanId
  - type: gke/oceanLaunchSpecImport
    action: delete
    beside: [{type: gke/oceanImport, name: main, inputs: {useAsTemplateOnly: true}}]
    fails: {oceanId: main}
    path: oceanId
