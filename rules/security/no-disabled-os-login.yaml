id: no-disabled-os-login
category: security
severity: medium
summary: VMs should not switch OS Login off.
why: >-
  OS Login ties SSH access to IAM, so it ends when a person leaves. An instance's false overrides the project's
  setting and brings back keys kept in metadata.
fix: Remove the metadata item enable-oslogin, or set it to "true".
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  CIS GCP 4.0.0: ["4.3", "4.4"]
  NIST 800-53 r5: [IA-2, IA-5]
  ISO 27001:2022: [A.8.5]
checks:
  - check: none_of
    types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
    at: metadatas[]
    path: value
    values: ["false", "no", "n", "0"]
    when: {key: enable-oslogin}
    message: '{path} turns enable-oslogin off, so IAM no longer governs SSH access. Set it to "true".'
examples:
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: enable-oslogin, value: "False"}]}
    path: metadatas[0].value
    message: 'Set it to "true".'
    passes: {metadatas: [{key: enable-oslogin, value: "TRUE"}]}
  - type: gcp/elastigroup
    fails: {metadatas: [{key: enable-oslogin, value: "0"}]}
    path: metadatas[0].value
    passes: {metadatas: [{key: enable-guest-attributes, value: "false"}]}
  - {type: gke/elastigroup, fails: {metadatas: [{key: enable-oslogin, value: "No"}]}, path: "metadatas[0].value"}
  - {type: gke/elastigroup, fails: {metadatas: [{key: enable-oslogin, value: "N"}]}, path: "metadatas[0].value"}
