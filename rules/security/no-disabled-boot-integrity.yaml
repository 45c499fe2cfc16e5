id: no-disabled-boot-integrity
category: security
severity: low
summary: A trusted launch or shielded VM should measure its boot.
why: >-
  The vTPM on Azure and integrity monitoring on Google Cloud show when a boot differs from the last. Either is sent as
  false when its block is given without it.
fix: Set {input:vtpmEnabled} or {input:enableIntegrityMonitoring} to true.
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
    message: "{path} is {value}, so a tampered boot goes unnoticed. Set it to true."
    each:
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        at: security
        path: vtpmEnabled
        omitted: judge
        when: {securityType: TrustedLaunch}
      - types: [gcp/elastigroup, gke/elastigroup, gke/oceanImport, gke/oceanLaunchSpec]
        at: shieldedInstanceConfig
        path: enableIntegrityMonitoring
        each:
          - unless: {enableSecureBoot: true}
          - {when: {enableSecureBoot: true}, omitted: judge}
examples:
  - type: index/elastigroupAzureV3
    fails: {security: {securityType: TrustedLaunch, secureBootEnabled: true}}
    path: security.vtpmEnabled
    message: Set it to true.
    passes: {security: {securityType: Standard, vtpmEnabled: false}}
  - type: gke/oceanImport
    fails: {shieldedInstanceConfig: {enableSecureBoot: true}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
    passes: {}
  - type: gke/elastigroup
    fails: {shieldedInstanceConfig: {enableIntegrityMonitoring: false}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
    passes: {shieldedInstanceConfig: {enableSecureBoot: true, enableIntegrityMonitoring: true}}
  - type: index/statefulNodeAzure
    fails: {security: {securityType: TrustedLaunch, vtpmEnabled: false}}
    path: security.vtpmEnabled
    passes: {security: {securityType: TrustedLaunch, vtpmEnabled: true}}
  - type: gcp/elastigroup
    fails: {shieldedInstanceConfig: {enableSecureBoot: true}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
  - type: gke/elastigroup
    fails: {shieldedInstanceConfig: {enableSecureBoot: true}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
  - type: gke/oceanLaunchSpec
    fails: {shieldedInstanceConfig: {enableSecureBoot: true}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
  - type: gcp/elastigroup
    fails: {shieldedInstanceConfig: {enableSecureBoot: false, enableIntegrityMonitoring: false}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
  - type: gke/oceanImport
    fails: {shieldedInstanceConfig: {enableSecureBoot: false, enableIntegrityMonitoring: false}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
  - type: gke/oceanLaunchSpec
    fails: {shieldedInstanceConfig: {enableSecureBoot: false, enableIntegrityMonitoring: false}}
    path: shieldedInstanceConfig.enableIntegrityMonitoring
  - {type: gcp/elastigroup, passes: {shieldedInstanceConfig: {}}}
