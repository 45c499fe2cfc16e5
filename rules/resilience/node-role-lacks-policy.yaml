id: node-role-lacks-policy
category: resilience
severity: high
summary: The nodes' role should be allowed to pull images, or to register with ECS.
why: >-
  An EKS node that cannot pull the network add-on's image never becomes ready, and an ECS instance that cannot register
  gets no task. It is advice because another stack can attach a policy.
fix: Attach AmazonEC2ContainerRegistryPullOnly for EKS, or AmazonEC2ContainerServiceforEC2Role for ECS.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: role_may
    path: iamInstanceProfile
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec]
        action: ecr:BatchGetImage
        managed: ContainerRegistry|ECR|ContainerServiceforEC2|TaskExecution|PodExecution|^(Administrator|PowerUser|ReadOnly)Access
        note: Attach AmazonEC2ContainerRegistryPullOnly.
      - action: ecs:RegisterContainerInstance
        managed: ContainerService(forEC2|FullAccess)|ECS_FullAccess|ECSInstanceRole|MulticontainerDocker|^(Administrator|PowerUser)Access
        note: Attach AmazonEC2ContainerServiceforEC2Role.
        each:
          - types: [ecs/ocean, ecs/oceanLaunchSpec]
          - {types: [aws/elastigroup], when: {integrationEcs: set}}
examples:
  - type: aws/ocean
    beside:
      - type: "aws:iam/role:Role"
        name: bare
        inputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy"]}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: lacking, inputs: {role: bare}}
      - type: "aws:iam/role:Role"
        name: node
        inputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly"]}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: nodes, inputs: {role: node}}
    fails: {iamInstanceProfile: lacking}
    path: iamInstanceProfile
    passes: {iamInstanceProfile: nodes}
