id: subnets-in-one-zone
category: resilience
severity: medium
summary: Several subnets should not all be in one zone.
why: >-
  They look like a spread, but one zone's outage or shortage takes all the capacity. Stateful groups are exempt, since
  they are tied to a zone's volumes.
fix: Add a subnet in another zone.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: spans_zones
    path: subnetIds
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
      - types: [aws/elastigroup]
        unless: {restrictSingleAz: true, persistRootDevice: true, persistBlockDevices: true, persistPrivateIp: true}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: b, inputs: {availabilityZone: us-east-1a}}
      - {type: "aws:ec2/subnet:Subnet", name: c, inputs: {availabilityZone: us-east-1b}}
    fails: {subnetIds: [a, b]}
    path: subnetIds
    passes: {subnetIds: [a, b, c]}
