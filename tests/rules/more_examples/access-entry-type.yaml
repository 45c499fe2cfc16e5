examples:
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:iam/role:Role", name: role}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: nodes, inputs: {role: role}}
      - {type: "aws:eks/accessEntry:AccessEntry", name: entry, inputs: {clusterName: shop, principalArn: role}}
      - type: "aws:eks/accessEntry:AccessEntry"
        name: other
        inputs: {clusterName: tools, principalArn: role, type: EC2_LINUX}
    fails: {iamInstanceProfile: nodes, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: iamInstanceProfile
    passes: {}
