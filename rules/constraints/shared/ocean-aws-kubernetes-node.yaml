# What a Kubernetes cluster on AWS and its launch specs have in common.
rows:
  - include: ocean-aws-node
  - include: aws-roll
  - {path: securityGroups, include: ec2-security-groups}
  - {path: "securityGroups[]", include: ec2-security-group-id}
  - check: exclusive
    paths: [rootVolumeSize, blockDeviceMappings]
    when: {"blockDeviceMappings[]": set}  # The provider skips an empty item.
    source: spec
    note: A mapping for the root device can give its size.
    samples: {good: {/rootVolumeSize: null}, bad: {/rootVolumeSize: 50}}
  - at: blockDeviceMappings[].ebs
    each:
      - include: ebs-dynamic-iops
      - check: required
        path: volumeType
        source: spec
        note: Spot needs it beside a dynamic size or dynamic IOPS.
        each: [{when: {dynamicVolumeSize: set}}, {when: {dynamicIops: set}}]
  - at: loadBalancers[]
    source: spec
    each:
      - include: ocean-aws-load-balancer
      - {check: required, path: type, each: [{when: {name: set}}, {when: {arn: set}}]}  # The provider skips an empty item.
  - {check: enum, path: instanceStorePolicy.instanceStorePolicyType, values: [RAID0], source: spec}
  - {check: enum, path: "startupTaints[].effect", values: [NoSchedule, PreferNoSchedule, NoExecute], source: cloud}
  - {at: "startupTaints[]", include: ocean-aws-label}
