id: confidential-disk-encryption-required
category: security
severity: medium
summary: Azure VMs must use confidential OS disk encryption.
why: >-
  It binds the disk's key to the VM's own TPM, out of the host's reach. Only confidential VM sizes offer it, so the rule
  is for teams that run everything on them.
fix: >-
  In security, turn on {input:confidentialOsDiskEncryption}, {input:secureBootEnabled} and {input:vtpmEnabled}, set
  {input:securityType} to "ConfidentialVM", and use confidential VM sizes.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  SOC 2: [C1.1]
yields_to: [confidential-disk-encryption-value]
checks:
  - check: one_of
    path: security.confidentialOsDiskEncryption
    exact: true
    omitted: judge
    each:
      - types: [index/statefulNodeAzure]
        values: ["true"]
        # An imported VM brings its own security settings.
        unless: {importVms: set}
        message: '{path} is {value}, so the OS disk is not confidential. Set it to "true" on a ConfidentialVM.'
      - types: [index/statefulNodeAzure]
        values: ["true"]
        omitted: skip
        when: {importVms: set}
        message: '{path} is {value}, so the OS disk is not confidential. Set it to "true" on a ConfidentialVM.'
      - types: [index/elastigroupAzureV3]
        values: [true]
        message: "{path} is {value}, so the OS disk is not confidential. Set it to true on a ConfidentialVM."
examples:
  - type: index/statefulNodeAzure
    fails: {security: {confidentialOsDiskEncryption: "false"}}
    path: security.confidentialOsDiskEncryption
    message: 'Set it to "true"'
    passes: {security: {securityType: ConfidentialVM, confidentialOsDiskEncryption: "true"}}
  - type: index/statefulNodeAzure
    fails: {}
    path: security.confidentialOsDiskEncryption
    passes: {security: {confidentialOsDiskEncryption: true}}
  - type: index/statefulNodeAzure
    fails: {security: {confidentialOsDiskEncryption: "True"}}
    path: security.confidentialOsDiskEncryption
  - type: index/statefulNodeAzure
    fails: {importVms: [{originalVmName: old}], security: {confidentialOsDiskEncryption: "false"}}
    path: security.confidentialOsDiskEncryption
    message: 'Set it to "true"'
    passes: {importVms: [{originalVmName: old}]}
  - type: index/elastigroupAzureV3
    fails: {security: {}}
    path: security.confidentialOsDiskEncryption
    message: Set it to true
    passes: {security: {confidentialOsDiskEncryption: true}}
  - {type: index/elastigroupAzureV3, fails: {}, path: security.confidentialOsDiskEncryption}
  - type: index/statefulNodeAzure
    passes: {importVms: [{originalVmName: old}], security: {confidentialOsDiskEncryption: "true"}}
