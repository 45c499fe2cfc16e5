# What a Kubernetes cluster on AWS and its launch specs have in common.
rows:
  - include: ocean-aws-node
  - include: aws-roll
  - {path: securityGroups, include: ec2-security-groups}
  - {path: "securityGroups[]", include: ec2-security-group-id}
  - check: exclusive
    paths: [rootVolumeSize, blockDeviceMappings]
    source: spec
    note: A mapping for the root device can give its size.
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
      - {check: required, path: type}
  - {check: enum, path: instanceStorePolicy.instanceStorePolicyType, values: [RAID0], source: spec}
  - {check: enum, path: "startupTaints[].effect", values: [NoSchedule, PreferNoSchedule, NoExecute], source: docs}
