id: removed-kubelet-flag
since: 0.2.0
category: validity
severity: high
summary: Boot data must not give the kubelet a flag that its version has lost.
why: >-
  The kubelet exits on a flag that it does not know. This is proved when the EKS cluster in the stack is so new that
  even a node three versions behind it lacks the flag.
fix: Remove the flag.
levels: mandatory
yields_to: [invalid-format]
checks:
  - {check: no_removed_kubelet_flag, types: [aws/oceanLaunchSpec, aws/ocean], path: userData}
examples:
  - type: aws/oceanLaunchSpec
    beside: &beside [{type: aws-eks-cluster, name: eks, inputs: {name: shop, version: "1.32"}}]
    fails:
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args --network-plugin=cni"
    path: userData
    message: "a kubelet of 1.24 or later refuses --network-plugin"
    passes:
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
  - {type: aws/ocean, beside: *beside, fails: {userData: *fails}, path: userData}
