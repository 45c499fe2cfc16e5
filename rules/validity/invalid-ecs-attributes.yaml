id: invalid-ecs-attributes
since: 0.2.0
category: validity
severity: high
summary: ECS_INSTANCE_ATTRIBUTES must be a JSON object once the shell has written it.
why: The shell takes off quotes that are not themselves quoted, and the ECS agent exits on what is left.
fix: Put the JSON in single quotes, or write it with a here-document.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [ecs-attributes]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, ecs/oceanLaunchSpec]
      - {types: [ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\necho ECS_INSTANCE_ATTRIBUTES={\"a\":\"b\"} >> /etc/ecs/ecs.config"
    path: userData
    message: "line 2: ECS_INSTANCE_ATTRIBUTES is not a JSON object"
    passes:
      userData: "#!/bin/bash\necho ECS_INSTANCE_ATTRIBUTES='{\"a\":\"b\"}' >> /etc/ecs/ecs.config"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
