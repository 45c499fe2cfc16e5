id: node-cannot-join
category: resilience
severity: high
summary: A node's user data should join it to its cluster.
why: >-
  Otherwise the deploy succeeds, and each node starts, never registers, and is replaced by another that does the same. A
  script that fetches or runs another is not judged. Waive this for an image that joins by itself.
fix: Give user data that calls bootstrap.sh, holds a nodeadm or Bottlerocket configuration, or sets ECS_CLUSTER.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [invalid-format]
checks:
  - path: userData
    each:
      - check: given_to_nodes
        groups: groups:userData
        template_only: useAsTemplateOnly
        each:
          - types: [aws/ocean]
            note: 'Unless the image joins the cluster by itself, give a script that does.'
          - types: [ecs/ocean]
            unless: {clusterName: default}
            note: 'Give a script that writes ECS_CLUSTER to /etc/ecs/ecs.config.'
      - check: required
        types: [aws/elastigroup]
        when: {integrationEcs.clusterName: set}
        unless: {integrationEcs.clusterName: default}
        message: '{path} is not set, so instances never learn their cluster. Give a script that sets ECS_CLUSTER.'
      - check: joins_kubernetes
        each:
          - types: [aws/oceanLaunchSpec]
          - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
          - {types: [aws/ocean], when: {useAsTemplateOnly: true}, overrides: "groups:userData"}
      - check: joins_ecs
        name: clusterName
        each:
          - {types: [ecs/ocean], when: {useAsTemplateOnly: false}}
          - {types: [ecs/ocean], when: {useAsTemplateOnly: true}, overrides: "groups:userData"}
          - {types: [ecs/oceanLaunchSpec], name: "cluster:clusterName"}
          - {types: [aws/elastigroup], name: integrationEcs.clusterName, when: {integrationEcs: set}}
examples:
  - type: aws/ocean
    fails: {}
    path: userData
    passes: {userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    undecided: {userData: $unknown}
  - type: aws/oceanLaunchSpec
    fails: {userData: "#!/bin/bash\nyum install -y htop"}
    path: userData
    passes: {}
  - type: aws/oceanLaunchSpec
    fails: {userData: /etc/eks/bootstrap.sh shop}
    path: userData
    passes: {userData: "#!/bin/bash\naws s3 cp s3://shop/boot - | bash"}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, userData: "[settings.kubernetes]"}}]
    passes: {useAsTemplateOnly: true, userData: "#!/bin/bash\ntrue"}
  - type: ecs/ocean
    fails: {clusterName: shop, userData: "#!/bin/bash\nyum install -y htop"}
    path: userData
    passes: {clusterName: default, userData: "#!/bin/bash\nyum install -y htop"}
  - {type: ecs/ocean, fails: {clusterName: shop}, path: userData, passes: {clusterName: default}}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {clusterName: shop}}]
    fails: {oceanId: main, userData: "#!/bin/bash\necho ECS_CLUSTER=shop-dev >> /etc/ecs/ecs.config"}
    path: userData
    passes: {oceanId: main, userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
    undecided: {oceanId: o-elsewhere, userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
  - type: aws/elastigroup
    fails: {integrationEcs: {clusterName: shop}}
    path: userData
    passes: {userData: "#!/bin/bash\ntrue"}
  - {type: aws/elastigroup, fails: {integrationEcs: {clusterName: shop}, userData: "#!/bin/bash\ntrue"}, path: userData}
