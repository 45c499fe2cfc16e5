id: no-disabled-secure-boot
category: security
severity: medium
summary: A trusted launch or shielded VM should have secure boot on.
why: >-
  Secure boot is what stops unsigned boot code. Choosing trusted launch does not turn it on, and a shielded block that
  gives only its other flag sends this one as false, even over an inherited true. Unsigned GPU drivers are the usual
  reason for a waiver.
fix: Turn secure boot on.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  CIS Azure 3.0.0: ["8.11"]
  CIS GCP 4.0.0: ["4.8"]
  CIS GKE 1.9.0: [5.5.5, 5.5.6, 5.5.7]
  NIST 800-53 r5: [SI-7(1)]
  SOC 2: [CC6.8]
yields_to: [invalid-value, missing-input, conflicting-inputs, disputed-input]
checks:
  - check: equals
    expected: true
    message: "{path} is {value}, so unsigned boot code can run. Set it to true."
    each:
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        at: security
        path: secureBootEnabled
        omitted: judge
        when: {securityType: [TrustedLaunch, ConfidentialVM]}
      - types: [gcp/elastigroup, gke/elastigroup, gke/oceanImport, gke/oceanLaunchSpec]
        at: shieldedInstanceConfig
        path: enableSecureBoot
        each:
          - unless: {enableIntegrityMonitoring: true}
          - {when: {enableIntegrityMonitoring: true}, omitted: judge}
examples:
  - type: index/statefulNodeAzure
    fails: {security: {securityType: TrustedLaunch}}
    path: security.secureBootEnabled
    message: Set it to true.
    passes: {security: {securityType: Standard, secureBootEnabled: false}}
  - type: gke/oceanLaunchSpec
    fails: {shieldedInstanceConfig: {enableIntegrityMonitoring: true}}
    path: shieldedInstanceConfig.enableSecureBoot
    passes: {shieldedInstanceConfig: {}}
  - type: gcp/elastigroup
    fails: {shieldedInstanceConfig: {enableSecureBoot: false}}
    path: shieldedInstanceConfig.enableSecureBoot
    passes: {shieldedInstanceConfig: {enableSecureBoot: true}}
  - type: index/elastigroupAzureV3
    fails: {security: {securityType: ConfidentialVM, vtpmEnabled: true, secureBootEnabled: false}}
    path: security.secureBootEnabled
    passes: {security: {securityType: ConfidentialVM, vtpmEnabled: true, secureBootEnabled: true}}
  - type: gcp/elastigroup
    fails: {shieldedInstanceConfig: {enableIntegrityMonitoring: true}}
    path: shieldedInstanceConfig.enableSecureBoot
  - type: gke/elastigroup
    fails: {shieldedInstanceConfig: {enableIntegrityMonitoring: true}}
    path: shieldedInstanceConfig.enableSecureBoot
  - type: gke/oceanImport
    fails: {shieldedInstanceConfig: {enableIntegrityMonitoring: true}}
    path: shieldedInstanceConfig.enableSecureBoot
  - type: gke/elastigroup
    fails: {shieldedInstanceConfig: {enableSecureBoot: false}}
    path: shieldedInstanceConfig.enableSecureBoot
  - type: gke/oceanImport
    fails: {shieldedInstanceConfig: {enableSecureBoot: false}}
    path: shieldedInstanceConfig.enableSecureBoot
  - type: gke/oceanLaunchSpec
    fails: {shieldedInstanceConfig: {enableSecureBoot: false}}
    path: shieldedInstanceConfig.enableSecureBoot
  - {type: gcp/elastigroup, passes: {shieldedInstanceConfig: {}}}
