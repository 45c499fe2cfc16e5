examples:
  - type: aws/oceanLaunchSpec
    beside:
      - {type: "aws:iam/role:Role", name: role}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: nodes, inputs: {role: role}}
      - {type: "aws:eks/cluster:Cluster", name: shop, inputs: {name: shop, accessConfig: {authenticationMode: API}}}
      - type: "aws:eks/cluster:Cluster"
        name: tools
        inputs: {name: tools, accessConfig: {authenticationMode: API_AND_CONFIG_MAP}}
    fails: {iamInstanceProfile: nodes, userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"}
    path: iamInstanceProfile
    passes: {}
