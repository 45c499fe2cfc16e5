id: boot-data-may-fail
since: 0.2.0
category: resilience
severity: medium
summary: Boot data should have no mistake that is likely to stop the node.
why: >-
  These are mistakes of the kinds that block, where the proof falls short: the script may branch around the line, or it
  runs another script that may mend it.
fix: Correct the line that the finding names. Waive this if that line never runs.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: boot_data_without
    mistakes: [unreadable, node-config, bottlerocket-setting, bootstrap-name, label, taint, ecs-attributes, ecs-deadlock]
    proved: false
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], path: customData, unless: {os: Windows}}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\nif [ -f /etc/ecs/on ]; then systemctl start ecs; fi"
    path: userData
    passes:
      userData: "#!/bin/bash\nsystemctl start --no-block ecs"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: index/statefulNodeAzure, fails: {os: Linux, customData: *fails}, path: customData}
