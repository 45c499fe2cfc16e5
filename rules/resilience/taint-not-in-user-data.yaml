id: taint-not-in-user-data
category: resilience
severity: medium
summary: A launch spec's user data should register its taints.
why: >-
  On AWS, the taints of a launch spec only tell the autoscaler what its nodes will look like. Nodes get them from the
  user data, and without them accept any pod.
fix: Register the same taints in the user data, with the kubelet's --register-with-taints or its equivalent.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: registers_taints
    user_data: userData
    note: 'Nodes will join without it. Add it to the kubelet''s --register-with-taints.'
    each:
      - {types: [aws/oceanLaunchSpec], path: "taints[].key"}
      - {types: [aws/ocean, aws/oceanLaunchSpec], path: "startupTaints[].key"}
  - check: registers_taints
    since: 0.2.0
    user_data: cluster:userData
    when: {userData: unset}
    note: It is inherited from the cluster. Give the node group user data of its own.
    each:
      - {types: [aws/oceanLaunchSpec], path: "taints[].key"}
      - {types: [aws/oceanLaunchSpec], path: "startupTaints[].key"}
  - check: registers_same
    since: 0.2.0
    each:
      - {types: [aws/oceanLaunchSpec], path: "taints[]", user_data: userData}
      - {types: [aws/oceanLaunchSpec], path: "taints[]", user_data: "cluster:userData", when: {/userData: unset}}
      - {types: [aws/oceanLaunchSpec], path: "startupTaints[]", user_data: userData}
      - {types: [aws/oceanLaunchSpec], path: "startupTaints[]", user_data: "cluster:userData", when: {/userData: unset}}
examples:
  - type: aws/oceanLaunchSpec
    fails:
      taints: [{key: team, value: data, effect: NoSchedule}]
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args '--node-labels=team=data'"
    path: taints[0].key
    passes:
      taints: [{key: team, value: data, effect: NoSchedule}]
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args '--register-with-taints=team=data:NoSchedule'"
    undecided: {taints: [{key: team}], userData: $unknown}
  - {type: aws/oceanLaunchSpec, undecided: {taints: [{key: team}]}}
  - type: aws/ocean
    fails: {startupTaints: [{key: cilium}], userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: startupTaints[0].key
