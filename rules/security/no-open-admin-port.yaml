id: no-open-admin-port
category: security
severity: high
summary: The nodes' security groups should not open SSH or RDP to the world.
why: >-
  A node that gets a public address, now or after a later change, can then be attacked from anywhere. A range of ports
  counts, and so does a separate rule resource.
fix: Narrow the rule's source, or remove the rule and use Session Manager.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  SOC 2: [CC6.6]
checks:
  - check: ports_closed_to_world
    ports: [22, 3389]
    each:
      - {types: [aws/elastigroup, aws/ocean, aws/oceanLaunchSpec], path: securityGroups}
      - {types: [aws/managedInstance, ecs/ocean, ecs/oceanLaunchSpec], path: securityGroupIds}
examples:
  - type: aws/elastigroup
    beside:
      - type: "aws:ec2/securityGroup:SecurityGroup"
        name: open
        inputs: {ingress: [{protocol: tcp, fromPort: 0, toPort: 1024, cidrBlocks: [0.0.0.0/0]}]}
      - type: "aws:ec2/securityGroup:SecurityGroup"
        name: web
        inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [0.0.0.0/0]}]}
    fails: {securityGroups: [open]}
    path: securityGroups
    message: opens port 22 to the world in ingress[0]
    passes: {securityGroups: [web]}
