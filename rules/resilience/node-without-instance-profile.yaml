id: node-without-instance-profile
category: resilience
severity: high
summary: Nodes that must join a cluster should have an instance profile.
why: >-
  With no role, a node cannot authenticate to EKS or ECS. It starts, never registers, and is replaced by another that
  does the same.
fix: Set {input:iamInstanceProfile} on the cluster, or on each of its launch specs.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - path: iamInstanceProfile
    note: 'A node without a role cannot register with its cluster. Set it to the nodes'' instance profile.'
    each:
      - check: given_to_nodes
        types: [aws/ocean, ecs/ocean]
        groups: groups:iamInstanceProfile
        template_only: useAsTemplateOnly
      - check: required
        types: [aws/elastigroup]
        when: {integrationEcs: set}
        message: '{path} is not set.'
examples:
  - type: aws/ocean
    fails: {}
    path: iamInstanceProfile
    passes: {iamInstanceProfile: nodes}
    undecided: {useAsTemplateOnly: true}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example, iamInstanceProfile: nodes}}]
    passes: {}
  - type: aws/ocean
    beside:
      - {type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, iamInstanceProfile: nodes}}
      - {type: aws/oceanLaunchSpec, name: batch, inputs: {oceanId: example}}
    fails: {useAsTemplateOnly: true}
    path: iamInstanceProfile
  - {type: aws/elastigroup, fails: {integrationEcs: {clusterName: shop}}, path: iamInstanceProfile, passes: {}}
  - {type: ecs/ocean, fails: {clusterName: shop}, path: iamInstanceProfile}
