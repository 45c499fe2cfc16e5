id: access-entry-type
category: validity
severity: high
summary: The access entry of the nodes' role must be of a type for EC2 nodes.
why: >-
  An entry with no type is STANDARD, which does not make its holder a node. It also takes the place of any mapping in
  aws-auth.
fix: Set the entry's {input:type} to "EC2_LINUX", or "EC2_WINDOWS" for Windows nodes.
levels: mandatory
since: 0.2.0
checks:
  - {check: admitted_as_node, types: [aws/ocean, aws/oceanLaunchSpec], path: iamInstanceProfile}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:iam/role:Role", name: role}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: nodes, inputs: {role: role}}
      - {type: "aws:eks/accessEntry:AccessEntry", name: entry, inputs: {clusterName: shop, principalArn: role}}
      - type: "aws:eks/accessEntry:AccessEntry"
        name: other
        inputs: {clusterName: tools, principalArn: role, type: EC2_LINUX}
    fails: {iamInstanceProfile: nodes, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: iamInstanceProfile
    message: does not make it a node
    passes: {iamInstanceProfile: nodes, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh tools"}
