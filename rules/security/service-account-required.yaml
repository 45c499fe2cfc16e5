id: service-account-required
category: security
severity: medium
summary: A Google Cloud Elastigroup must name its service account.
why: Spot does not say which identity VMs get without one, so nobody can review what they may do. GKE types inherit theirs.
fix: Set {input:serviceAccount} to an account with only the roles that the VMs need.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  CIS GCP 4.0.0: ["4.1", "4.2"]
  CIS GKE 1.9.0: [5.2.1]
  NIST 800-53 r5: [AC-6]
  PCI DSS 4.0: [7.2.5]
checks:
  - check: required
    types: [gcp/elastigroup]
    path: serviceAccount
    message: "{path} is not set, so the VMs' identity is left to a default. Name an account of their own."
examples:
  - type: gcp/elastigroup
    fails: {}
    path: serviceAccount
    message: Name an account of their own.
    passes: {serviceAccount: web@shop.iam.gserviceaccount.com}
