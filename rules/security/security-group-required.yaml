id: security-group-required
category: security
severity: medium
summary: A managed instance must name its security groups.
why: With none, EC2 uses the VPC's default group, which admits all traffic from everything else that is in it.
fix: Set {input:securityGroupIds}.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-4, SC-7]
  PCI DSS 4.0: [1.4.2]
  ISO 27001:2022: [A.8.20]
  SOC 2: [CC6.6]
yields_to: [missing-input, disputed-input]
checks:
  - check: required
    types: [aws/managedInstance]
    path: securityGroupIds
    message: "{path} is {value}, so the instance joins the VPC's default group. Name a group of its own."
examples:
  - type: aws/managedInstance
    fails: {}
    path: securityGroupIds
    message: Name a group of its own.
    passes: {securityGroupIds: [sg-0a1b2c3d]}
