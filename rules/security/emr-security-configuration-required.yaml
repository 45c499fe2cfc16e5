id: emr-security-configuration-required
category: security
severity: medium
summary: A new EMR cluster must name a security configuration.
why: It is the only way to ask for encryption at rest and in transit, or for IMDSv2, on this type.
fix: Create an EMR security configuration, and name it in {input:securityConfig}.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-13, SC-28, SC-28(1)]
  PCI DSS 4.0: [3.5.1]
  ISO 27001:2022: [A.8.24]
checks:
  - check: required
    types: [aws/mrScalar]
    path: securityConfig
    when: {strategy: new}
    message: "{path} is not set, so nothing asks for encryption of the cluster's data. Name a security configuration."
examples:
  - type: aws/mrScalar
    fails: {strategy: new}
    path: securityConfig
    message: Name a security configuration.
    passes: {strategy: new, securityConfig: encrypted}
  - {type: aws/mrScalar, passes: {strategy: wrap}}
