id: required-tags
category: governance
severity: medium
summary: Instances must carry the team's required tags.
why: >-
  Cost reports, ownership and incident response all start from tags. The rule does nothing until keys is filled in.
  A node group takes tags from its cluster, so it is the cluster that must have them, unless it is only a template and
  every one of its launch specs has the key. On Google Cloud the rule reads labels.
  Keys match in any case on Azure and Google Cloud, and exactly on AWS.
fix: Add the missing tags.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
parameters:
  keys: {type: list, default: [], description: The tag keys that must be present.}
  defaults: {type: map, default: {}, description: "The value to give a missing tag, at the level remediate."}
controls:
  NIST 800-53 r5: [CM-8, CM-8(1)]
  ISO 27001:2022: [A.5.13]
checks:
  - check: has_tags
    keys: $keys
    defaults: $defaults
    path: tags
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/mrScalar]
      - {types: [aws/ocean, ecs/ocean], unless: {useAsTemplateOnly: true}}
      # Apart, as Pulumi cannot remediate what is found with the whole stack.
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, groups: "groups:tags"}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3, azure/oceanNp], ignore_case: true}
      - {types: [gcp/elastigroup], path: labels, ignore_case: true}
      - {types: [gke/elastigroup], path: labels, ignore_case: true, when: {labels: set}}
examples:
  - type: aws/ocean
    parameters: {keys: [team, env]}
    fails: {tags: [{key: team, value: shop}]}
    path: tags
    message: 'lacks "env". Add it.'
    passes: {tags: [{key: team, value: shop}, {key: env, value: prod}]}
    undecided: {tags: [{key: team, value: shop}, {key: $unknown, value: prod}]}
  - type: aws/elastigroup
    parameters: {keys: [team]}
    fails: {}
    path: tags
    passes: {tags: [{key: team, value: $unknown}]}
  - {type: aws/elastigroup, passes: {tags: $unknown}}
  - {type: index/statefulNodeAzure, parameters: {keys: [team]}, fails: {}, path: tags, passes: {tags: [{tagKey: Team}]}}
  - type: azure/oceanNp
    parameters: {keys: [team]}
    fails: {tags: {env: prod}}
    path: tags
    passes: {tags: {team: shop}}
  - type: gcp/elastigroup
    parameters: {keys: [Team]}
    fails: {tags: [team]}
    path: labels
    passes: {labels: [{key: team, value: shop}]}
  - {type: aws/oceanLaunchSpec, parameters: {keys: [team]}, passes: {tags: [{key: pool, value: web}]}}
  - type: aws/ocean
    parameters: {keys: [team, env]}
    beside:
      - {type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, tags: [{key: team, value: shop}]}}
      - {type: aws/oceanLaunchSpec, name: jobs, inputs: {oceanId: example, tags: [{key: team, value: data}]}}
    fails: {tags: [{key: env, value: prod}]}
    path: tags
    passes: {useAsTemplateOnly: true, tags: [{key: env, value: prod}]}
  - type: ecs/ocean
    parameters: {keys: [team]}
    beside:
      - {type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example, tags: $unknown}}
      - {type: ecs/oceanLaunchSpec, name: jobs, inputs: {oceanId: example}}
    fails: {useAsTemplateOnly: true}
    path: tags
  - type: ecs/ocean
    parameters: {keys: [team]}
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example, tags: $unknown}}]
    undecided: {useAsTemplateOnly: true}
  - {type: aws/ocean, parameters: {keys: [team]}, fails: {useAsTemplateOnly: true}, path: tags}
  - {type: aws/managedInstance, parameters: {keys: [team]}, fails: {tags: [{key: Team, value: shop}]}, path: tags}
  - {type: aws/mrScalar, parameters: {keys: [team]}, fails: {tags: [{key: Team, value: shop}]}, path: tags}
  - {type: ecs/ocean, parameters: {keys: [team]}, fails: {tags: [{key: Team, value: shop}]}, path: tags}
  - type: index/elastigroupAzureV3
    parameters: {keys: [team]}
    fails: {tags: [{key: env, value: prod}]}
    path: tags
    passes: {tags: [{key: Team, value: shop}]}
  - type: gke/elastigroup
    parameters: {keys: [Team]}
    fails: {labels: [{key: env, value: prod}]}
    path: labels
    passes: {labels: [{key: team, value: shop}]}
  - {type: gke/elastigroup, parameters: {keys: [Team]}, passes: {}}
