id: no-basic-public-ip
category: security
severity: medium
summary: Azure public addresses should not use the Basic SKU.
why: A Basic address is open to inbound traffic unless something blocks it, and Azure retired the SKU on 30 September 2025.
fix: Set {input:publicIpSku} to "Standard", and admit what must come in through a network security group.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  PCI DSS 4.0: [1.4.2]
  ISO 27001:2022: [A.8.20]
  SOC 2: [CC6.6]
checks:
  - check: none_of
    types: [index/statefulNodeAzure, index/elastigroupAzureV3]
    at: network.networkInterfaces[]
    path: publicIpSku
    values: [Basic]
    when: {assignPublicIp: true}
    message: '{path} is {value}, which is retired and open to inbound traffic by default. Set it to "Standard".'
examples:
  - type: index/statefulNodeAzure
    fails: {network: {networkInterfaces: [{assignPublicIp: true, publicIpSku: Basic}]}}
    path: network.networkInterfaces[0].publicIpSku
    message: 'Set it to "Standard".'
    passes: {network: {networkInterfaces: [{assignPublicIp: false, publicIpSku: Basic}]}}
  - type: index/elastigroupAzureV3
    fails: {network: {networkInterfaces: [{assignPublicIp: true, publicIpSku: Basic}]}}
    path: network.networkInterfaces[0].publicIpSku
    passes: {network: {networkInterfaces: [{assignPublicIp: true, publicIpSku: Standard}]}}
