id: unused-extended-resource
category: validity
severity: low
summary: An extended resource definition should be listed by a cluster.
why: >-
  Ocean scales for an extended resource only in clusters that list its definition. A stack with no cluster is not
  judged, since its definitions are meant for clusters elsewhere.
fix: Add the definition's id to the cluster's {input:autoscaler.extendedResourceDefinitions}.
levels: advisory
checks:
  - {check: listed_by_cluster, types: [aws/oceanExtendedResourceDefinition], path: resourceMapping}
examples:
  - type: aws/oceanExtendedResourceDefinition
    beside: [{type: aws/ocean, name: main, inputs: {autoscaler: {extendedResourceDefinitions: [erd-other]}}}]
    fails: {resourceMapping: {c5.large: 2Ki}}
    path: resourceMapping
  - type: aws/oceanExtendedResourceDefinition
    beside: [{type: aws/ocean, name: main, inputs: {autoscaler: {extendedResourceDefinitions: [example]}}}]
    passes: {resourceMapping: {c5.large: 2Ki}}
  - type: aws/oceanExtendedResourceDefinition
    beside: [{type: aws/ocean, name: main, inputs: {autoscaler: $unknown}}]
    undecided: {resourceMapping: {c5.large: 2Ki}}
  - {type: aws/oceanExtendedResourceDefinition, undecided: {resourceMapping: {c5.large: 2Ki}}}
