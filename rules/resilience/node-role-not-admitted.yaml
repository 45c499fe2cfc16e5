id: node-role-not-admitted
category: resilience
severity: high
summary: On an EKS cluster in API mode, the nodes' role should have an access entry.
why: >-
  Such a cluster ignores aws-auth, and refuses a node whose role has no entry. EKS makes the entry if a managed node
  group has the same role. It is advice because another stack can make it.
fix: Add an access entry of the type "EC2_LINUX" for the role.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - {check: has_access_entry, types: [aws/ocean, aws/oceanLaunchSpec], path: iamInstanceProfile}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:iam/role:Role", name: role}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: nodes, inputs: {role: role}}
      - {type: "aws:eks/cluster:Cluster", name: shop, inputs: {name: shop, accessConfig: {authenticationMode: API}}}
      - type: "aws:eks/cluster:Cluster"
        name: tools
        inputs: {name: tools, accessConfig: {authenticationMode: API_AND_CONFIG_MAP}}
    fails: {iamInstanceProfile: nodes, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: iamInstanceProfile
    passes: {iamInstanceProfile: nodes, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh tools"}
