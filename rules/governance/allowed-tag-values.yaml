id: allowed-tag-values
category: governance
severity: medium
summary: Tags must take their values from the team's lists.
why: >-
  A cost report splits on "prod", "Prod" and "production". The rule does nothing until values is filled in, and a
  missing tag is left to required-tags. Values match exactly, and keys in any case on Azure and Google Cloud.
fix: Use one of the tag's allowed values.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
parameters:
  values: {type: map of lists, default: {}, description: "For each tag key, its allowed values as globs."}
controls:
  NIST 800-53 r5: [CM-8, CM-8(1)]
  ISO 27001:2022: [A.5.13]
checks:
  - check: allowed_tag_values
    allowed: $values
    path: tags
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/mrScalar, aws/ocean, aws/oceanLaunchSpec]
      - types: [ecs/ocean, ecs/oceanLaunchSpec]
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3, azure/oceanNp, azure/oceanNpVirtualNodeGroup]
        ignore_case: true
      - {types: [gcp/elastigroup, gke/elastigroup], path: labels, ignore_case: true}
examples:
  - type: aws/oceanLaunchSpec
    parameters: {values: {env: [prod, dev-*]}}
    fails: {tags: [{key: env, value: Prod}]}
    path: tags[0].value
    message: 'Use "prod" or "dev-*".'
    passes: {tags: [{key: env, value: dev-3}, {key: team, value: $unknown}]}
    undecided: {tags: [{key: env, value: $unknown}]}
  - type: azure/oceanNp
    parameters: {values: {env: [prod]}}
    fails: {tags: {Env: test}}
    path: tags.Env
    passes: {tags: {team: shop}}
  - type: index/statefulNodeAzure
    parameters: {values: {env: [prod]}}
    fails: {tags: [{tagKey: env}]}
    path: tags[0].tagValue
    passes: {}
  - type: gcp/elastigroup
    parameters: {values: {Env: [prod]}}
    fails: {labels: [{key: env, value: test}]}
    path: labels[0].value
  - type: aws/elastigroup
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: env, value: production}]}
    path: tags[0].value
  - type: aws/managedInstance
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: env, value: production}]}
    path: tags[0].value
  - type: aws/mrScalar
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: env, value: production}]}
    path: tags[0].value
  - type: aws/ocean
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: env, value: production}]}
    path: tags[0].value
  - type: ecs/ocean
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: env, value: production}]}
    path: tags[0].value
  - type: ecs/oceanLaunchSpec
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: env, value: production}]}
    path: tags[0].value
  - {type: aws/ocean, parameters: {values: {env: [prod]}}, passes: {tags: [{key: Env, value: production}]}}
  - type: index/elastigroupAzureV3
    parameters: {values: {env: [prod]}}
    fails: {tags: [{key: ENV, value: production}]}
    path: tags[0].value
  - type: azure/oceanNpVirtualNodeGroup
    parameters: {values: {env: [prod]}}
    fails: {tags: {env: production}}
    path: tags.env
  - type: gke/elastigroup
    parameters: {values: {env: [prod]}}
    fails: {labels: [{key: env, value: production}]}
    path: labels[0].value
