id: possible-role-as-instance-profile
category: validity
severity: medium
summary: An instance profile should not be taken from a role.
why: >-
  That works only if a profile has the role's name, and this stack shows none. It is advice because another stack can
  make one.
fix: Make an instance profile for the role, and pass its name or ARN.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: not_a_role
    doubtful: true
    types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
    path: iamInstanceProfile
examples:
  - type: aws/elastigroup
    beside:
      - {type: "aws:iam/role:Role", name: role, inputs: {name: web-role}}
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
    passes: {iamInstanceProfile: web-profile}
