id: no-legacy-metadata-endpoints
category: security
severity: medium
summary: VMs should not ask for the legacy metadata endpoints.
why: Those endpoints need no Metadata-Flavor header, so one request forgery would yield the service account's token.
fix: Set the metadata item disable-legacy-endpoints to "true".
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  CIS GKE 1.9.0: [5.4.1]
  NIST 800-53 r5: [AC-3, AC-6]
checks:
  - check: none_of
    types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
    at: metadatas[]
    path: value
    values: ["false", "no", "n", "0"]
    when: {key: disable-legacy-endpoints}
    message: '{path} turns disable-legacy-endpoints off. Set it to "true".'
    remedy: {value: "true"}
examples:
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: disable-legacy-endpoints, value: "false"}]}
    path: metadatas[0].value
    message: 'Set it to "true".'
    passes: {metadatas: [{key: disable-legacy-endpoints, value: "true"}]}
  - type: gcp/elastigroup
    fails: {metadatas: [{key: disable-legacy-endpoints, value: "0"}]}
    path: metadatas[0].value
    passes: {metadatas: [{key: enable-guest-attributes, value: "false"}]}
  - type: gke/elastigroup
    fails: {metadatas: [{key: disable-legacy-endpoints, value: "No"}]}
    path: metadatas[0].value
  - type: gke/elastigroup
    fails: {metadatas: [{key: disable-legacy-endpoints, value: "N"}]}
    path: metadatas[0].value
