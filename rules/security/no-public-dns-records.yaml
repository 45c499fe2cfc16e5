id: no-public-dns-records
category: security
severity: low
summary: Route 53 records should not publish the instances' public addresses.
why: >-
  Clients then go straight to an instance, past any load balancer or web firewall. After an interruption, a cached
  record points at an address that AWS may have given to someone else.
fix: Publish the private address, or point the record at a load balancer.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  PCI DSS 4.0: [1.4.2]
  ISO 27001:2022: [A.8.20]
  SOC 2: [CC6.6]
checks:
  - check: forbidden
    types: [aws/elastigroup, aws/managedInstance]
    at: integrationRoute53.domains[]
    message: "{path} is {value}, which publishes each instance's public address. Set it to false."
    each:
      - {path: "recordSets[].usePublicIp", unless: {recordSetType: cname}}
      - {path: "recordSets[].usePublicDns", when: {recordSetType: cname}}
examples:
  - type: aws/elastigroup
    fails: {integrationRoute53: {domains: [{recordSets: [{name: web, usePublicIp: true}]}]}}
    path: integrationRoute53.domains[0].recordSets[0].usePublicIp
    message: Set it to false.
    passes: {integrationRoute53: {domains: [{recordSets: [{name: web, usePublicDns: true}]}]}}
  - type: aws/managedInstance
    fails: {integrationRoute53: {domains: [{recordSetType: cname, recordSets: [{name: web, usePublicDns: true}]}]}}
    path: integrationRoute53.domains[0].recordSets[0].usePublicDns
    passes: {integrationRoute53: {domains: [{recordSetType: cname, recordSets: [{name: web, usePublicIp: true}]}]}}
  - type: aws/elastigroup
    fails: {integrationRoute53: {domains: [{recordSetType: cname, recordSets: [{name: web, usePublicDns: true}]}]}}
    path: integrationRoute53.domains[0].recordSets[0].usePublicDns
  - type: aws/managedInstance
    fails: {integrationRoute53: {domains: [{recordSetType: a, recordSets: [{name: web, usePublicIp: true}]}]}}
    path: integrationRoute53.domains[0].recordSets[0].usePublicIp
