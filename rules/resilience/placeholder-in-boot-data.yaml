id: placeholder-in-boot-data
since: 0.2.0
category: resilience
severity: high
summary: Boot data should have no placeholder that nothing fills in.
why: >-
  Text that was copied from a template keeps its placeholders. The shell stops at some, and others become an empty or a
  wrong cluster name.
fix: Put the value in its place, or set the variable earlier in the script.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: boot_data_without
    mistakes: [placeholder]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], path: customData, unless: {os: Windows}}
      - {types: [gcp/elastigroup, gke/elastigroup], path: startupScript}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\necho ${var.name}"
    path: userData
    passes:
      userData: "#!/bin/bash\nname=shop\necho ${name}"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: index/statefulNodeAzure, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: *fails}, path: startupScript}
  - {type: gke/elastigroup, fails: {startupScript: *fails}, path: startupScript}
