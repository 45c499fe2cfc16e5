id: invalid-node-config
since: 0.2.0
category: validity
severity: high
summary: A NodeConfig must be complete, and stand where nodeadm reads it.
why: >-
  nodeadm stops unless the merged NodeConfigs give the cluster's name, endpoint, certificate and service range. A launch
  spec's user data replaces its cluster's, and is not merged with it.
fix: Give all four fields of spec.cluster, in a part of the type application/node.eks.aws or as the whole user data.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [node-config]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec]
      - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: {name: shop, apiServerEndpoint: \"https://a.example\", certificateAuthority: Y2E=}"
    path: userData
    message: "line 4: no NodeConfig sets cidr"
    passes:
      userData: "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: {name: shop, apiServerEndpoint: \"https://a.example\", certificateAuthority: Y2E=, cidr: 172.20.0.0/16}"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
