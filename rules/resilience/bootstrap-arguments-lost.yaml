id: bootstrap-arguments-lost
since: 0.2.0
category: resilience
severity: medium
summary: Every argument that is meant for bootstrap.sh or the kubelet should reach it.
why: >-
  bootstrap.sh takes one word after each flag and silently drops the rest, so the node joins without its labels or
  taints.
fix: Put all the kubelet's arguments in one pair of quotes, and end each continued line with a backslash.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: boot_data_without
    mistakes: [lost-arguments]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec]
      - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --max-pods=58 --node-labels=a=b"
    path: userData
    passes:
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args '--max-pods=58 --node-labels=a=b'"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
