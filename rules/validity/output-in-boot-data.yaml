id: output-in-boot-data
since: 0.2.0
category: validity
severity: high
summary: Boot data must not hold an output that was turned into text before it had a value.
why: An output in an f-string or a template string becomes the SDK's warning about that, so the node never gets the value.
fix: Build the text with {term:late_text}.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [output-as-text]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], path: customData}
      - {types: [gcp/elastigroup, gke/elastigroup], path: startupScript}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\necho Calling __str__ on an Output[T] is not supported."
    path: userData
    message: "line 2: an output became text too early"
    passes:
      userData: "#!/bin/bash\necho shop"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: index/statefulNodeAzure, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: *fails}, path: startupScript}
  - {type: gke/elastigroup, fails: {startupScript: *fails}, path: startupScript}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
