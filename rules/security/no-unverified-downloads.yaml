id: no-unverified-downloads
category: security
severity: medium
summary: Boot scripts should not run code fetched by http or without a certificate check.
why: >-
  The script runs as root on every new instance, so whoever can alter that download owns them all. Only a download
  that is piped straight into a shell is reported, and plain http from a private host passes.
fix: Fetch it by https with certificate checks on, or bake it into the image.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-8, SC-8(1), SC-23]
  PCI DSS 4.0: [4.2.1]
  ISO 27001:2022: [A.8.24]
  SOC 2: [CC6.7]
checks:
  - check: verified_downloads
    each:
      - types: [aws/elastigroup, aws/managedInstance, index/statefulNodeAzure, index/elastigroupAzureV3]
        each: [{path: userData}, {path: shutdownScript}]
      - {types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec], path: userData}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], path: customData}
      - types: [gcp/elastigroup, gke/elastigroup]
        each: [{path: startupScript}, {path: shutdownScript}]
      - types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
        at: metadatas[]
        path: value
        when: {key: [startup-script, shutdown-script, user-data]}
examples:
  - type: aws/ocean
    fails: {userData: "curl -fsSL http://get.example.com/agent | sudo -E bash"}
    path: userData
    message: "Use https://"
    passes: {userData: "curl -fsSL https://get.example.com/agent | sudo -E bash"}
  - type: aws/elastigroup
    fails: {userData: "curl -sk https://get.example.com/agent | sh"}
    path: userData
    passes: {userData: "curl http://10.0.0.5/agent | sh\n# curl -k https://example.com | sh\ncurl http://example.com | sha1sum"}
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: startup-script, value: "wget --no-check-certificate -O- https://example.com/a | /bin/sh"}]}
    path: metadatas[0].value
  - {type: aws/managedInstance, fails: {userData: "curl http://example.com/agent | sh"}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: "curl http://example.com/agent | sh"}, path: userData}
  - {type: ecs/ocean, fails: {userData: "curl http://example.com/agent | sh"}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: "curl http://example.com/agent | sh"}, path: userData}
  - {type: index/statefulNodeAzure, fails: {userData: "curl http://example.com/agent | sh"}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {userData: "curl http://example.com/agent | sh"}, path: userData}
  - {type: index/statefulNodeAzure, fails: {customData: "wget -qO- http://example.com/agent | bash"}, path: customData}
  - {type: index/elastigroupAzureV3, fails: {customData: "wget -qO- http://example.com/agent | bash"}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: "curl http://example.com/agent | sh"}, path: startupScript}
  - {type: gke/elastigroup, fails: {startupScript: "curl http://example.com/agent | sh"}, path: startupScript}
  - {type: aws/elastigroup, fails: {shutdownScript: "curl -k https://example.com/drain | sh"}, path: shutdownScript}
  - {type: aws/managedInstance, fails: {shutdownScript: "curl -k https://example.com/drain | sh"}, path: shutdownScript}
  - type: index/statefulNodeAzure
    fails: {shutdownScript: "curl -k https://example.com/drain | sh"}
    path: shutdownScript
  - type: index/elastigroupAzureV3
    fails: {shutdownScript: "curl -k https://example.com/drain | sh"}
    path: shutdownScript
  - {type: gcp/elastigroup, fails: {shutdownScript: "curl -k https://example.com/drain | sh"}, path: shutdownScript}
  - {type: gke/elastigroup, fails: {shutdownScript: "curl -k https://example.com/drain | sh"}, path: shutdownScript}
  - type: gcp/elastigroup
    fails: {metadatas: [{key: shutdown-script, value: "curl http://example.com/drain | sh"}]}
    path: metadatas[0].value
    passes: {metadatas: [{key: notes, value: "curl http://example.com/drain | sh"}]}
  - type: gke/elastigroup
    fails: {metadatas: [{key: user-data, value: "curl http://example.com/agent | sh"}]}
    path: metadatas[0].value
