id: kubelet-refuses-label
since: 0.2.0
category: validity
severity: high
summary: Boot data must not give the kubelet a label that Kubernetes reserves.
why: >-
  The kubelet may set only a few labels under kubernetes.io and k8s.io, and exits when given another, such as
  node-role.kubernetes.io/worker.
fix: Use a label under node.kubernetes.io, or a prefix of your own.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [label]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec]
      - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --node-labels=node-role.kubernetes.io/worker=true"
    path: userData
    message: "line 2: the kubelet refuses to start with this label"
    passes:
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --node-labels=node.kubernetes.io/role=worker"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
