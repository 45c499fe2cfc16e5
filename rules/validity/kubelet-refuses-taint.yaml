id: kubelet-refuses-taint
since: 0.2.0
category: validity
severity: high
summary: A taint in boot data must have an effect that Kubernetes knows.
why: >-
  The kubelet exits on any other effect, such as the EKS API's NO_SCHEDULE. Bottlerocket refuses a taint without a
  colon.
fix: Write key=value:Effect, with NoSchedule, PreferNoSchedule or NoExecute.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [taint]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec]
      - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --register-with-taints=team=data:NO_SCHEDULE"
    path: userData
    message: "line 2: the kubelet refuses this taint"
    passes:
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --register-with-taints=team=data:NoSchedule"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
