id: ecs-start-deadlock
since: 0.2.0
category: validity
severity: high
summary: User data must not wait for the ECS agent to start.
why: On Amazon Linux the agent starts only after the user data ends, so each waits for the other for ever.
fix: >-
  Add --no-block to the systemctl command, or remove it: the agent starts by itself.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [ecs-deadlock]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, ecs/oceanLaunchSpec]
      - {types: [ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\nsystemctl start ecs"
    path: userData
    message: "line 2: this waits for the ECS agent"
    passes:
      userData: "#!/bin/bash\nsystemctl start --no-block ecs"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
