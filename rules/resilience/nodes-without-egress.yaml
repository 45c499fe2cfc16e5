id: nodes-without-egress
category: resilience
severity: high
summary: One of the nodes' security groups should have an outbound rule.
why: >-
  The AWS provider removes the outbound rule that AWS gives a new group. Without one, a node cannot reach its cluster or
  pull an image. It is advice because another stack can add a rule.
fix: Add an egress rule to one of the groups.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: has_egress
    each:
      - {types: [aws/elastigroup, aws/ocean, aws/oceanLaunchSpec], path: securityGroups}
      - {types: [aws/managedInstance, ecs/ocean, ecs/oceanLaunchSpec], path: securityGroupIds}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:ec2/securityGroup:SecurityGroup", name: closed}
      - type: "aws:ec2/securityGroup:SecurityGroup"
        name: outbound
        inputs: {egress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: [0.0.0.0/0]}]}
    fails: {securityGroups: [closed]}
    path: securityGroups
    passes: {securityGroups: [closed, outbound]}
