id: label-not-in-user-data
category: resilience
severity: medium
summary: A launch spec's user data should set its labels or ECS attributes.
why: >-
  On AWS, they only tell the autoscaler what the nodes will look like. If the user data does not set them too, Ocean
  launches node after node for a workload that fits on none.
fix: Set the same labels with the kubelet's --node-labels, or the same attributes with ECS_INSTANCE_ATTRIBUTES.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [invalid-value]
checks:
  - check: registers_labels
    user_data: userData
    each:
      - types: [aws/oceanLaunchSpec]
        path: labels[].key
        note: 'Add it to the kubelet''s --node-labels.'
      - types: [ecs/oceanLaunchSpec]
        path: attributes[].key
        note: 'Add it to ECS_INSTANCE_ATTRIBUTES.'
  - check: registers_labels
    since: 0.2.0
    user_data: cluster:userData
    when: {userData: unset}
    note: It is inherited from the cluster. Give the node group user data of its own.
    each:
      - {types: [aws/oceanLaunchSpec], path: "labels[].key"}
      - {types: [ecs/oceanLaunchSpec], path: "attributes[].key"}
  - check: registers_same
    since: 0.2.0
    each:
      - {types: [aws/oceanLaunchSpec], path: "labels[]", user_data: userData}
      - {types: [aws/oceanLaunchSpec], path: "labels[]", user_data: "cluster:userData", when: {/userData: unset}}
      - {types: [ecs/oceanLaunchSpec], path: "attributes[]", user_data: userData}
      - {types: [ecs/oceanLaunchSpec], path: "attributes[]", user_data: "cluster:userData", when: {/userData: unset}}
examples:
  - type: aws/oceanLaunchSpec
    fails: {labels: [{key: team}], userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: labels[0].key
    passes: {labels: [{key: topology.kubernetes.io/zone}], userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
  - type: ecs/oceanLaunchSpec
    fails: {attributes: [{key: stack}], userData: "#!/bin/bash\necho ECS_CLUSTER=shop >> /etc/ecs/ecs.config"}
    path: attributes[0].key
    passes:
      attributes: [{key: stack}]
      userData: |
        #!/bin/bash
        echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
        echo ECS_INSTANCE_ATTRIBUTES='{"stack":"dev"}' >> /etc/ecs/ecs.config
