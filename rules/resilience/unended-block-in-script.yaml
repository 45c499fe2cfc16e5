id: unended-block-in-script
since: 0.2.0
category: resilience
severity: high
summary: A boot script should end every here-document and block that it starts.
why: >-
  A here-document takes in the rest of the script unless its delimiter stands alone on a line. At a missing fi, done or
  esac, the shell stops.
fix: End it, with no white space around the delimiter.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: boot_data_without
    mistakes: [shell-syntax]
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
      userData: &fails "#!/bin/bash\ncat > /etc/motd <<EOF\nshop\n  EOF\ndate"
    path: userData
    passes:
      userData: "#!/bin/bash\ncat > /etc/motd <<EOF\nshop\nEOF\ndate"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {userData: *fails}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: index/statefulNodeAzure, fails: {os: Linux, customData: *fails}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: *fails}, path: startupScript}
  - {type: gke/elastigroup, fails: {startupScript: *fails}, path: startupScript}
