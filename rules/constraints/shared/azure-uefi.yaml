# The security block, while secure boot or the vTPM is on. The including row gives that condition.
rows:
  - source: cloud
    note: Azure offers secure boot and a vTPM only with "TrustedLaunch" or "ConfidentialVM".
    each:
      - {check: required, path: securityType}
      - {check: none_of, path: securityType, values: [Standard], rule: conflicting-inputs}
