id: no-ip-forwarding
category: security
severity: medium
summary: VMs should not forward traffic for other addresses.
why: >-
  It lifts the check that a packet is the VM's own, so a compromised VM can pose as another or bridge two networks.
  GKE nodes need it for pod traffic, and pass. Waive it for routers and NAT appliances.
fix: Turn IP forwarding off.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  CIS GCP 4.0.0: ["4.6"]
checks:
  - check: forbidden
    message: "{path} is {value}, so the VM can send and receive for other addresses. Set it to false."
    each:
      - {types: [gcp/elastigroup], path: ipForwarding, unless: {integrationGke: set}}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], path: "network.networkInterfaces[].enableIpForwarding"}
examples:
  - type: gcp/elastigroup
    fails: {ipForwarding: true}
    path: ipForwarding
    message: Set it to false.
    passes: {ipForwarding: true, integrationGke: {clusterId: shop}}
  - type: index/elastigroupAzureV3
    fails: {network: {networkInterfaces: [{enableIpForwarding: true}]}}
    path: network.networkInterfaces[0].enableIpForwarding
    passes: {network: {networkInterfaces: [{enableIpForwarding: false}]}}
  - type: index/statefulNodeAzure
    fails: {network: {networkInterfaces: [{isPrimary: true, enableIpForwarding: true}]}}
    path: network.networkInterfaces[0].enableIpForwarding
