examples:
  - type: aws/managedInstance
    beside: &stack1
      - type: "aws:iam/role:Role"
        name: task
        inputs:
          assumeRolePolicy: >-
            {"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ecs-tasks.amazonaws.com"}}]}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: tasks, inputs: {role: task}}
      - type: "aws:iam/role:Role"
        name: node
        inputs:
          assumeRolePolicy: >-
            {"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}}]}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: nodes, inputs: {role: node}}
    fails: {iamInstanceProfile: tasks}
    path: iamInstanceProfile
  - type: aws/ocean
    beside: *stack1
    fails: {iamInstanceProfile: tasks}
    path: iamInstanceProfile
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {iamInstanceProfile: tasks}
    path: iamInstanceProfile
  - type: ecs/ocean
    beside: *stack1
    fails: {iamInstanceProfile: tasks}
    path: iamInstanceProfile
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {iamInstanceProfile: tasks}
    path: iamInstanceProfile
    passes: {}
