id: public-interface-firewall
category: security
severity: medium
summary: An Azure interface with a public address should have a network security group.
why: Otherwise only the subnet's group guards it, if there is one, and that cannot be seen from here.
fix: Attach a network security group to the interface.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  PCI DSS 4.0: [1.4.2]
  ISO 27001:2022: [A.8.20]
  SOC 2: [CC6.6]
checks:
  - check: required
    at: network.networkInterfaces[]
    message: "{path} is {value}, although the interface has a public address. Name a network security group."
    each:
      - types: [index/statefulNodeAzure]
        path: networkSecurityGroups
        each: [{when: {assignPublicIp: true}}, {when: {publicIps: set}}]
      - {types: [index/elastigroupAzureV3], path: securityGroups, when: {assignPublicIp: true}}
examples:
  - type: index/statefulNodeAzure
    fails: {network: {networkInterfaces: [{assignPublicIp: true}]}}
    path: network.networkInterfaces[0].networkSecurityGroups
    message: Name a network security group.
    passes: {network: {networkInterfaces: [{assignPublicIp: true, networkSecurityGroups: [{name: web}]}]}}
  - type: index/statefulNodeAzure
    fails: {network: {networkInterfaces: [{publicIps: [{name: front}]}]}}
    path: network.networkInterfaces[0].networkSecurityGroups
  - type: index/elastigroupAzureV3
    fails: {network: {networkInterfaces: [{assignPublicIp: true, securityGroups: []}]}}
    path: network.networkInterfaces[0].securityGroups
    passes: {network: {networkInterfaces: [{assignPublicIp: false}]}}
  - {type: index/statefulNodeAzure, passes: {network: {networkInterfaces: [{assignPublicIp: false}]}}}
