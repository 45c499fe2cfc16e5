id: host-encryption-required
category: security
severity: medium
summary: Azure VMs must use encryption at host.
why: >-
  Azure encrypts managed disks at rest, but temporary disks and disk caches only with this setting. A VM with a
  confidential OS disk passes, as Azure long refused the two together. So does an imported VM that says nothing.
fix: Set {input:encryptionAtHost} to true. The subscription needs that feature, and every VM size must support it.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
checks:
  - check: equals
    expected: true
    omitted: judge
    message: "{path} is {value}, so temporary disks and caches may be in clear text. Set it to true."
    each:
      - path: security.encryptionAtHost
        unless: {security.confidentialOsDiskEncryption: true}
        each:
          - types: [index/elastigroupAzureV3]
          - {types: [index/statefulNodeAzure], unless: {importVms: set}}
          - {types: [index/statefulNodeAzure], when: {importVms: set}, omitted: skip}
      - {types: [azure/oceanNp], path: encryptionAtHost}
examples:
  - type: index/elastigroupAzureV3
    fails: {}
    path: security.encryptionAtHost
    message: Set it to true.
    passes: {security: {encryptionAtHost: true}}
  - type: index/statefulNodeAzure
    fails: {security: {securityType: TrustedLaunch}}
    path: security.encryptionAtHost
    passes: {security: {securityType: ConfidentialVM, confidentialOsDiskEncryption: "true"}}
  - type: index/statefulNodeAzure
    fails: {importVms: [{originalVmName: old}], security: {encryptionAtHost: false}}
    path: security.encryptionAtHost
    passes: {importVms: [{originalVmName: old}]}
  - {type: azure/oceanNp, fails: {}, path: encryptionAtHost, passes: {encryptionAtHost: true}}
  - {type: azure/oceanNpVirtualNodeGroup, passes: {}}
  - type: index/elastigroupAzureV3
    passes: {security: {securityType: ConfidentialVM, confidentialOsDiskEncryption: true}}
