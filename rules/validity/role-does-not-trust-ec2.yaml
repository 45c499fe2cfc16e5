id: role-does-not-trust-ec2
category: validity
severity: high
summary: EC2 must be allowed to assume the nodes' role.
why: Otherwise the instances start without credentials, and cannot join a cluster or call AWS.
fix: Add the service ec2.amazonaws.com to the role's {input:assumeRolePolicy}.
levels: mandatory
since: 0.2.0
checks:
  - check: role_trusts_ec2
    types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
    path: iamInstanceProfile
examples:
  - type: aws/elastigroup
    beside:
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
    message: which EC2 may not assume
    passes: {iamInstanceProfile: nodes}
