id: confidential-disk-encryption-value
category: validity
severity: high
summary: A stateful node's confidential disk flag must be exactly "true" or "false".
why: >-
  The input is text, and the provider drops any other spelling without an error. So "True", which Python's str(True)
  gives, turns encryption off. A real boolean, as SDKs before 3.120.2 send, is fine.
fix: Write "true" or "false", in lower case.
levels: {essential: advisory, recommended: mandatory, strict: mandatory}
checks:
  - types: [index/statefulNodeAzure]
    check: boolean_text
    path: security.confidentialOsDiskEncryption
    note: As it stands, encryption is silently off.
examples:
  - type: index/statefulNodeAzure
    fails: {security: {confidentialOsDiskEncryption: "True"}}
    path: security.confidentialOsDiskEncryption
    message: '"true"'
    passes: {security: {confidentialOsDiskEncryption: "true"}}
  - type: index/statefulNodeAzure
    fails: {security: {confidentialOsDiskEncryption: DiskWithVMGuestState}}
    path: security.confidentialOsDiskEncryption
    passes: {security: {confidentialOsDiskEncryption: true}}
  - {type: index/statefulNodeAzure, passes: {security: {confidentialOsDiskEncryption: ""}}}
