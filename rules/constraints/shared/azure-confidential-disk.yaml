# The security block, while confidentialOsDiskEncryption is on. The including row gives that condition.
rows:
  - check: equals
    path: securityType
    expected: ConfidentialVM
    omitted: judge
    rule: conflicting-inputs
    source: spec
    note: Only a confidential VM can have {input:confidentialOsDiskEncryption}.
    samples:
      good: {./confidentialOsDiskEncryption: "true", ./securityType: ConfidentialVM}
      bad: {./confidentialOsDiskEncryption: "true", ./securityType: TrustedLaunch}
  - when: {securityType: ConfidentialVM}
    source: cloud
    each:
      - check: equals
        path: secureBootEnabled
        expected: true
        omitted: judge
        rule: missing-input
        note: Azure needs secure boot for a confidentially encrypted OS disk.
        samples:
          good: {./confidentialOsDiskEncryption: "true", ./secureBootEnabled: true}
          bad: {./confidentialOsDiskEncryption: "true"}
      - check: forbidden
        path: encryptionAtHost
        rule: disputed-input
        note: Azure used to refuse it beside {input:confidentialOsDiskEncryption}, and is reported to take it now.
        samples:
          good: {./confidentialOsDiskEncryption: "true", ./encryptionAtHost: false}
          bad: {./confidentialOsDiskEncryption: "true", ./encryptionAtHost: true}
