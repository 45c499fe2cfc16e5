id: metadata-request-without-token
since: 0.2.0
category: resilience
severity: high
summary: A script should send a token with each request for metadata where IMDSv2 is required.
why: The service refuses a plain request, so the script goes on with an empty value, or stops under set -e.
fix: Get a token with a PUT to /latest/api/token, and send it in the header X-aws-ec2-metadata-token.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: sends_metadata_token
    path: userData
    note: Get one first, and send it as a header.
    each:
      - {types: [aws/elastigroup, aws/managedInstance], when: {metadataOptions.httpTokens: required}}
      - {types: [aws/elastigroup, aws/managedInstance], when: {metadataOptions.httpTokens: required}, path: shutdownScript}
      - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        when: {instanceMetadataOptions.httpTokens: required}
      - types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
        when: {instanceMetadataOptions.httpTokens: unset, "cluster:instanceMetadataOptions.httpTokens": required}
  - check: tokens_suit_inherited_script
    types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
    path: instanceMetadataOptions.httpTokens
examples:
  - type: aws/elastigroup
    fails:
      metadataOptions: {httpTokens: required}
      userData: &fails "#!/bin/bash\ncurl http://169.254.169.254/latest/meta-data/instance-id"
    path: userData
    passes:
      metadataOptions: {httpTokens: required}
      userData: "#!/bin/bash\nec2-metadata -i"
  - {type: aws/managedInstance, fails: {metadataOptions: {httpTokens: required}, userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {instanceMetadataOptions: {httpTokens: required}, userData: *fails}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {instanceMetadataOptions: {httpTokens: required}, userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {instanceMetadataOptions: {httpTokens: required}, userData: *fails}, path: userData}
  - {type: ecs/ocean, fails: {instanceMetadataOptions: {httpTokens: required}, userData: *fails}, path: userData}
