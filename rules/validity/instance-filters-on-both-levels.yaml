id: instance-filters-on-both-levels
category: validity
severity: medium
summary: A launch spec should not filter instance types while its cluster restricts them too.
why: >-
  Spot's API reference rules out instanceTypesFilters under a cluster with an allow-list, a deny-list or filters. No
  other source confirms the refusal, so this is advice.
fix: List {input:instanceTypes} on the launch spec, or lift the cluster's restriction.
levels: advisory
checks:
  - check: forbidden
    types: [aws/oceanLaunchSpec]
    path: instanceTypesFilters
    message: >-
      {path} is set while the cluster restricts instance types too, which Spot is likely to refuse. List
      {input:instanceTypes} here, or lift the cluster's restriction.
    each:
      - when: {"cluster:whitelists": set}
      - when: {"cluster:blacklists": set}
      - when: {"cluster:filters": set}
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {blacklists: [t2.micro]}}]
    fails: {oceanId: main, instanceTypesFilters: {minVcpu: 4}}
    path: instanceTypesFilters
    passes: {oceanId: main, instanceTypesFilters: {minVcpu: -1, excludeMetal: false}}
  - type: aws/oceanLaunchSpec
    beside:
      - {type: aws/ocean, name: filtered, inputs: {filters: {maxVcpu: 32}}}
      - {type: aws/ocean, name: open, inputs: {filters: {}, whitelists: []}}
    fails: {oceanId: filtered, instanceTypesFilters: {minVcpu: 4}}
    path: instanceTypesFilters
    passes: {oceanId: open, instanceTypesFilters: {minVcpu: 4}}
