id: verified-boot-required
category: security
severity: medium
summary: VMs must use trusted launch on Azure, and be shielded on Google Cloud.
why: >-
  Only then is the boot chain checked, so that a rootkit cannot survive a restart unseen. What is imported from a live
  VM or GKE cluster keeps its own setting, and passes.
fix: >-
  On Azure, set {input:security.securityType} to "TrustedLaunch" with {input:secureBootEnabled} and {input:vtpmEnabled}.
  On Google Cloud, turn on both flags of {input:shieldedInstanceConfig}. Either needs a UEFI image.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  CIS Azure 3.0.0: ["8.11"]
  CIS GCP 4.0.0: ["4.8"]
  CIS GKE 1.9.0: [5.5.5, 5.5.6, 5.5.7]
  NIST 800-53 r5: [SI-7(1)]
  SOC 2: [CC6.8]
yields_to: [invalid-value, missing-input, conflicting-inputs, disputed-input]
checks:
  - check: one_of
    path: security.securityType
    values: [TrustedLaunch, ConfidentialVM]
    omitted: judge
    message: '{path} is {value}, so the boot chain is not checked. Set it to "TrustedLaunch".'
    each:
      - types: [index/elastigroupAzureV3]
      - {types: [index/statefulNodeAzure], unless: {importVms: set}}
      - {types: [index/statefulNodeAzure], when: {importVms: set}, omitted: skip}
  - check: required
    types: [gcp/elastigroup]
    path: shieldedInstanceConfig.enableSecureBoot
    unless: {shieldedInstanceConfig.enableIntegrityMonitoring: true}
    message: "{path} is not set, so the VMs are not shielded. Set it and {input:enableIntegrityMonitoring} to true."
examples:
  - type: index/elastigroupAzureV3
    fails: {security: {securityType: Standard}}
    path: security.securityType
    message: 'Set it to "TrustedLaunch".'
    passes: {security: {securityType: TrustedLaunch}}
  - type: index/statefulNodeAzure
    fails: {}
    path: security.securityType
    passes: {security: {securityType: ConfidentialVM}}
  - type: index/statefulNodeAzure
    fails: {importVms: [{originalVmName: old}], security: {securityType: Standard}}
    path: security.securityType
    passes: {importVms: [{originalVmName: old}]}
  - type: gcp/elastigroup
    fails: {}
    path: shieldedInstanceConfig.enableSecureBoot
    message: Set it and enableIntegrityMonitoring to true.
    passes: {shieldedInstanceConfig: {enableSecureBoot: true}}
  - {type: gke/oceanImport, passes: {}}
  - {type: gcp/elastigroup, passes: {shieldedInstanceConfig: {enableIntegrityMonitoring: true}}}
