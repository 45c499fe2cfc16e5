id: no-serial-port
category: security
severity: high
summary: VMs must not open their interactive serial console.
why: The console can be reached from any address on the internet, and firewall rules do not apply to it.
fix: Remove the metadata item serial-port-enable. Turn it on for a single VM, and only while you debug it.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  CIS GCP 4.0.0: ["4.5"]
checks:
  - check: none_of
    types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
    at: metadatas[]
    path: value
    values: ["true", "yes", "y", "1"]
    when: {key: serial-port-enable}
    message: '{path} turns serial-port-enable on, which opens a console that no firewall guards. Set it to "false".'
    remedy: {value: "false"}
examples:
  - type: gcp/elastigroup
    fails: {metadatas: [{key: serial-port-enable, value: "1"}]}
    path: metadatas[0].value
    message: 'Set it to "false".'
    passes: {metadatas: [{key: serial-port-enable, value: "false"}, {key: serial-port-logging-enable, value: "true"}]}
    undecided: {metadatas: [{key: serial-port-enable, value: $unknown}]}
  - {type: gcp/elastigroup, fails: {metadatas: [{key: serial-port-enable, value: "Y"}]}, path: "metadatas[0].value"}
  - {type: gke/elastigroup, fails: {metadatas: [{key: serial-port-enable, value: "Yes"}]}, path: "metadatas[0].value"}
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: serial-port-enable, value: "TRUE"}]}
    path: metadatas[0].value
