id: role-as-instance-profile
category: validity
severity: high
summary: An instance profile must be given, not its role.
why: >-
  EC2 looks for a profile of that name and finds none. Only the AWS console makes a profile with the role's name by
  itself.
fix: Pass the instance profile's name or ARN.
levels: mandatory
since: 0.2.0
checks:
  - check: not_a_role
    types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
    path: iamInstanceProfile
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:iam/role:Role", name: role, inputs: {name: web-role}}
      - {type: "aws:iam/instanceProfile:InstanceProfile", name: profile, inputs: {name: web-profile, role: web-role}}
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
    message: is the role "role", not an instance profile
    passes: {iamInstanceProfile: web-profile}
