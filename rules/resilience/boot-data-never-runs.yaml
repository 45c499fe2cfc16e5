id: boot-data-never-runs
since: 0.2.0
category: resilience
severity: medium
summary: Boot data should start with a header that the node knows, in an encoding that it reads.
why: >-
  A stock image tells the format by the first characters, and silently skips what it does not know. Waive this for a
  custom image that reads a format of its own.
fix: >-
  Make the header, such as #!/bin/bash, the very first text, and encode the data no more than once.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [node-cannot-join]
checks:
  - check: boot_data_without
    mistakes: [never-runs]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], path: customData, unless: {os: Windows}}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "# Ours\n#!/bin/bash\ndate"
    path: userData
    passes:
      userData: "#!/bin/bash\n# Ours\ndate"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: index/statefulNodeAzure, fails: {os: Linux, customData: *fails}, path: customData}
