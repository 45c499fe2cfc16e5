examples:
  - type: aws/oceanLaunchSpec
    beside: &stack1
      - type: "aws:iam/role:Role"
        name: bare
        inputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy"]}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: lacking, inputs: {role: bare}}
    fails: {iamInstanceProfile: lacking}
    path: iamInstanceProfile
  - type: ecs/ocean
    beside: *stack1
    fails: {iamInstanceProfile: lacking}
    path: iamInstanceProfile
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {iamInstanceProfile: lacking}
    path: iamInstanceProfile
  - type: aws/elastigroup
    beside: *stack1
    fails: {iamInstanceProfile: lacking, integrationEcs: {clusterName: shop}}
    path: iamInstanceProfile
    passes: {iamInstanceProfile: lacking}
