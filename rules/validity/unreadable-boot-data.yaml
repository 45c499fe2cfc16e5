id: unreadable-boot-data
since: 0.2.0
category: validity
severity: high
summary: Boot data must parse in its own format.
why: >-
  A node drops the whole of a cloud-config, NodeConfig, TOML document, MIME message or Windows script that it cannot
  read. Nothing reports that but its own log.
fix: Correct the syntax at the line that the finding names.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [unreadable]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], path: customData, unless: {os: Windows}}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#cloud-config\nruncmd:\n\t- date"
    path: userData
    message: "line 3: this cloud-config is not valid YAML"
    passes:
      userData: "#cloud-config\nruncmd:\n  - date"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: index/statefulNodeAzure, fails: {os: Linux, customData: *fails}, path: customData}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
