id: no-default-service-account
category: security
severity: high
summary: VMs should not run as the default Compute Engine service account.
why: >-
  That account is often an editor of the whole project, and every VM that names no other shares it. Any process on
  the VM can use it.
fix: Give the VMs a service account of their own, with only the roles that they need.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  CIS GCP 4.0.0: ["4.1", "4.2"]
  CIS GKE 1.9.0: [5.2.1]
  NIST 800-53 r5: [AC-6]
  PCI DSS 4.0: [7.2.5]
checks:
  - check: matches
    types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
    path: serviceAccount
    pattern: (?is)(?!default$|.*-compute@developer\.gserviceaccount\.com$).*
    expect: an account of their own
    message: "{path} is {value}, the project's shared default account. Give the VMs one of their own."
examples:
  - type: gcp/elastigroup
    fails: {serviceAccount: default}
    path: serviceAccount
    message: Give the VMs one of their own.
    passes: {serviceAccount: web@shop.iam.gserviceaccount.com}
  - type: gke/oceanLaunchSpec
    fails: {serviceAccount: 123456789012-compute@developer.gserviceaccount.com}
    path: serviceAccount
    passes: {}
  - type: gke/elastigroup
    fails: {serviceAccount: 123456789012-compute@developer.gserviceaccount.com}
    path: serviceAccount
