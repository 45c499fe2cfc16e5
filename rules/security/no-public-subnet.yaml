id: no-public-subnet
category: security
severity: high
summary: Instances should not get a public address from their subnet.
why: >-
  A group that describes no network interface takes the subnet's setting. Ocean is not reported, as its own setting is
  false unless you set it.
fix: Use private subnets, or add a network interface whose {input:associatePublicIpAddress} is false.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  SOC 2: [CC6.6]
checks:
  - check: no_public_subnet
    unless: {networkInterfaces: set}
    note: Use a private subnet, or decline the address in {input:networkInterfaces}.
    each:
      - {types: [aws/elastigroup, aws/managedInstance], path: subnetIds}
      - {types: [aws/elastigroup], path: availabilityZones, unless: {subnetIds: set}}
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: public, inputs: {mapPublicIpOnLaunch: true}}
    fails: {subnetIds: [public]}
    path: subnetIds
    message: so nodes get public addresses
    passes: {subnetIds: [public], networkInterfaces: [{deviceIndex: "0", associatePublicIpAddress: false}]}
