examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:iam/role:Role", name: role, inputs: {name: web-role}}
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
  - type: aws/ocean
    beside: *stack1
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
  - type: aws/oceanLaunchSpec
    beside: *stack1
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
  - type: ecs/ocean
    beside: *stack1
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
  - type: ecs/oceanLaunchSpec
    beside: *stack1
    fails: {iamInstanceProfile: web-role}
    path: iamInstanceProfile
    passes: {}
