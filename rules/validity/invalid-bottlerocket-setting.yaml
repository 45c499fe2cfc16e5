id: invalid-bottlerocket-setting
since: 0.2.0
category: validity
severity: high
summary: Bottlerocket's settings must have the right types.
why: Bottlerocket refuses all its settings if one has the wrong type, and stops booting.
fix: Write labels as text in quotes, and numbers without quotes.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [bottlerocket-setting]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "[settings.kubernetes]\ncluster-name = \"shop\"\nmax-pods = \"58\""
    path: userData
    message: "line 3: Bottlerocket refuses this type for settings.kubernetes.max-pods"
    passes:
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\nmax-pods = 58"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
