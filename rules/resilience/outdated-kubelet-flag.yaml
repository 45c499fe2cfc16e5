id: outdated-kubelet-flag
since: 0.2.0
category: resilience
severity: medium
summary: Boot data should not give the kubelet a flag that current versions have lost.
why: >-
  The kubelet exits on a flag that it does not know. The stack does not show this node's version, so it may fail now or
  with its next image.
fix: Remove the flag.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - {check: no_removed_kubelet_flag, proved: false, types: [aws/oceanLaunchSpec, aws/ocean], path: userData}
examples:
  - type: aws/oceanLaunchSpec
    fails:
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --network-plugin=cni"
    path: userData
    passes:
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --container-runtime containerd"
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
