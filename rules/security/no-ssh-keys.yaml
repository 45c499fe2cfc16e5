id: no-ssh-keys
category: security
severity: low
summary: Instances must not carry long-lived SSH keys.
why: >-
  A key pair is shared by everyone who has the file, never expires and leaves no record of who used it. Azure VMs need
  a key or a password, so they are not judged.
fix: Remove the key, and log in through Session Manager on AWS or OS Login on Google Cloud.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  CIS GCP 4.0.0: ["4.3", "4.4"]
  NIST 800-53 r5: [IA-2, IA-5]
  ISO 27001:2022: [A.8.5]
checks:
  - check: forbidden
    message: "{path} is {value}, which lets anyone with that key log in. Remove it, and use Session Manager."
    each:
      - {types: [aws/elastigroup, aws/ocean], path: keyName}
      - {types: [aws/managedInstance, ecs/ocean], path: keyPair}
      - {types: [aws/mrScalar], path: ec2KeyName}
  - check: none_of
    types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
    path: metadatas[].key
    values: [ssh-keys, sshKeys]
    message: "{path} is {value}, which installs SSH keys that never expire. Remove the item, and use OS Login."
examples:
  - type: aws/ocean
    fails: {keyName: ops}
    path: keyName
    message: "Remove it, and use Session Manager."
    passes: {keyName: ""}
  - {type: ecs/ocean, fails: {keyPair: ops}, path: keyPair}
  - {type: aws/mrScalar, fails: {ec2KeyName: ops}, path: ec2KeyName}
  - type: gcp/elastigroup
    fails: {metadatas: [{key: ssh-keys, value: ops}]}
    path: metadatas[0].key
    passes: {metadatas: [{key: team, value: shop}]}
  - {type: aws/elastigroup, fails: {keyName: ops}, path: keyName}
  - {type: aws/managedInstance, fails: {keyPair: ops}, path: keyPair}
  - type: gke/elastigroup
    fails: {metadatas: [{key: ssh-keys, value: ops}]}
    path: metadatas[0].key
    message: Remove the item
  - {type: gke/oceanLaunchSpec, fails: {metadatas: [{key: sshKeys, value: ops}]}, path: "metadatas[0].key"}
