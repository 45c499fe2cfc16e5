id: no-default-network
category: security
severity: medium
summary: VMs should not run in a project's default network.
why: It is created with firewall rules that admit SSH and RDP from anywhere, and all traffic between its VMs.
fix: Use a network that you made, with firewall rules of your own.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  PCI DSS 4.0: [1.4.2]
  ISO 27001:2022: [A.8.20]
  SOC 2: [CC6.6]
checks:
  - check: matches
    types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
    path: networkInterfaces[].network
    pattern: (?s)(?!(?:.*/)?default$).*
    expect: a network of your own
    message: "{path} is {value}, whose preset firewall rules admit SSH from anywhere. Use a network of your own."
examples:
  - type: gcp/elastigroup
    fails: {networkInterfaces: [{network: default}]}
    path: networkInterfaces[0].network
    message: Use a network of your own.
    passes: {networkInterfaces: [{network: default-shop}]}
  - type: gke/oceanLaunchSpec
    fails: {networkInterfaces: [{network: projects/shop/global/networks/default}]}
    path: networkInterfaces[0].network
    passes: {}
  - {type: gke/elastigroup, fails: {networkInterfaces: [{network: default}]}, path: "networkInterfaces[0].network"}
