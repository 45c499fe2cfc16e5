id: no-project-ssh-keys
category: security
severity: low
summary: VMs should not opt in to the project's SSH keys.
why: Every key in the project's metadata then opens these VMs, whoever added it and for whatever other machine.
fix: Set the metadata item block-project-ssh-keys to "true".
levels: {essential: disabled, recommended: disabled, strict: advisory}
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
    when: {key: block-project-ssh-keys}
    message: '{path} turns block-project-ssh-keys off, so any key of the project opens the VMs. Set it to "true".'
examples:
  - type: gcp/elastigroup
    fails: {metadatas: [{key: block-project-ssh-keys, value: "FALSE"}]}
    path: metadatas[0].value
    passes: {metadatas: [{key: block-project-ssh-keys, value: "true"}, {key: debug, value: "false"}]}
  - type: gke/elastigroup
    fails: {metadatas: [{key: block-project-ssh-keys, value: "false"}]}
    path: metadatas[0].value
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: block-project-ssh-keys, value: "false"}]}
    path: metadatas[0].value
