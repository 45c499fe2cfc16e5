id: possible-plaintext-secret
since: 0.2.0
category: security
severity: medium
summary: A value that may be a credential should not appear in plain text.
why: >-
  A plain word under a password's name, or a password in a comment, may be a real credential. It may also be a
  placeholder, a mode or the name of a secret, so no-plaintext-secrets does not block it. If it is real, it lands in the
  state, in diffs and in CI logs.
fix: >-
  If it is a credential, wrap the value as {term:secret} or have the script fetch it from a secret manager at boot, and
  rotate it. If it is not, end the name with what it holds, as in DB_PASSWORD_NAME, or add a waiver.
levels: {essential: disabled, recommended: advisory, strict: advisory}
note: If so, fetch it from a secret manager, or wrap the input in {term:secret_function}.
checks:
  - check: no_possible_secret
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: userData
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        each:
          - {path: userData}
          - {path: customData}
          - {path: shutdownScript}
          - {path: extensions, inside: ["extensions[].publicSettings[]", "extensions[].protectedSettings[]"]}
      - {types: [gcp/elastigroup, gke/elastigroup], path: startupScript}
      - {types: [aws/elastigroup, aws/managedInstance, gcp/elastigroup, gke/elastigroup], path: shutdownScript}
      - types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
        path: metadatas
        inside: metadatas[].value
        names: metadatas[].key
      - types: [aws/mrScalar]
        each: [{path: additionalInfo}, {path: applications, inside: "applications[].args[]"}]
      - types: [index/subscription]
        each: [{path: endpoint}, {path: format, inside: "format[]"}]
      - {types: [oceancd/rolloutSpec], at: strategy, inside: "args[].argValue", names: "args[].argName"}
      - {types: [oceancd/verificationTemplate], path: args, inside: "args[].value", names: "args[].argName"}
      - types: [oceancd/verificationTemplate]
        path: metrics
        each:
          - inside:
              - metrics[].providers[].web.url
              - metrics[].providers[].web.body
              - metrics[].providers[].job.specs[].jobTemplates[].templateSpecs[].containers[].commands[]
          - inside: metrics[].providers[].web.webHeaders[].webHeaderValue
            names: metrics[].providers[].web.webHeaders[].webHeaderKey
          - inside: metrics[].providers[].jenkins.jenkinsParameters.parameterValue
            names: metrics[].providers[].jenkins.jenkinsParameters.parameterKey
examples:
  - type: aws/ocean
    fails: {userData: "#!/bin/bash\nexport DB_PASSWORD=swordfish\n"}
    path: userData
    passes: {userData: "#!/bin/bash\nexport DB_PASSWORD=$(aws ssm get-parameter --name /shop/db)\n"}
    undecided: {userData: $unknown}
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: db-password, value: swordfish}]}
    path: metadatas[0].value
    passes: {metadatas: [{key: db-password, value: {$secret: swordfish}}]}
