id: no-plaintext-secrets
category: security
severity: critical
summary: Credentials must not appear in plain text.
why: >-
  The provider marks no input as secret, so a credential lands in the state, in diffs and in CI logs unless the program
  wraps it. Scripts are read as plain text, base64 and gzip. The rule reports a token of a known form, a literal given
  to a command or file that takes a password, and a literal that looks like a password under a password's name.
  References, placeholders, certificates and public keys pass. So does any value that is marked as secret, although a
  script stays readable on the instance and through the cloud's API.
fix: >-
  Wrap the value as {term:secret}, or have the script fetch it from a secret manager at boot. Rotate any credential that
  has been deployed or committed.
levels: mandatory
controls:
  AWS FSBP: [ECS.8, CodeBuild.2]
  CIS AWS Compute 1.0.0: ["2.13"]
  NIST 800-53 r5: [IA-5(7)]
  PCI DSS 4.0: [8.6.2, 8.3.2]
  ISO 27001:2022: [A.5.17]
  SOC 2: [CC6.1]
checks:
  - check: wrapped_as_secret
    each:
      - {types: [provider], path: token, config_key: "spotinst:token"}
      - {types: [index/credentialsAzure], path: clientSecret}
      - {types: [index/credentialsGcp], path: privateKey}
      - {types: [organization/user], path: password}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], at: login, inside: password}
      - types: [aws/elastigroup]
        each:
          - {at: integrationKubernetes, inside: token}
          - {at: integrationNomad, inside: aclToken}
          - {at: integrationRancher, inside: [accessKey, secretKey]}
      - types: [oceancd/verificationProvider]
        each:
          - {at: datadog, inside: [apiKey, appKey]}
          - {at: newRelic, inside: personalApiKey}
          - {at: jenkins, inside: apiToken}
  - check: no_secret
    note: Fetch it from a secret manager at boot, or at least wrap the input in {term:secret_function}.
    each:
      - types: [aws/elastigroup, aws/managedInstance, index/statefulNodeAzure, index/elastigroupAzureV3]
        each: [{path: userData}, {path: shutdownScript}]
      - {types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec], path: userData}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], path: customData}
      - types: [gcp/elastigroup, gke/elastigroup]
        each: [{path: startupScript}, {path: shutdownScript}]
      - types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
        path: metadatas
        inside: metadatas[].value
        names: metadatas[].key
  - check: no_secret
    types: [index/statefulNodeAzure, index/elastigroupAzureV3]
    path: extensions
    inside: extensions[].publicSettings[]
    note: Whoever can read the VM can read it. Move it to {input:protectedSettings}, wrapped in {term:secret_function}.
  - check: no_secret
    types: [oceancd/verificationTemplate]
    path: args
    inside: args[].value
    names: args[].argName
    note: Keep it in a Kubernetes secret, and name that in {input:valueFrom.secretKeyRef}.
  - check: no_secret
    note: Wrap the input in {term:secret_function}.
    each:
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        each:
          - {path: extensions, inside: "extensions[].protectedSettings[]"}
          - {path: bootDiagnostics, inside: "bootDiagnostics[].storageUrl"}
          - {at: login, inside: sshPublicKey, note: Give the public half of the key.}
      - types: [aws/elastigroup]
        each:
          - {at: integrationKubernetes, inside: apiServer}
          - {at: integrationMesosphere, inside: apiServer}
          - {at: integrationRancher, inside: masterHost}
          - {at: integrationNomad, inside: masterHost}
      - types: [aws/mrScalar]
        each: [{path: additionalInfo}, {path: applications, inside: "applications[].args[]"}]
      - types: [index/subscription]
        each: [{path: endpoint}, {path: format, inside: "format[]"}]
      - {types: [index/notificationCenter], path: subscriptions, inside: "subscriptions[].endpoint"}
      - types: [index/healthCheck]
        each: [{path: proxyAddress}, {at: check, inside: [endpoint, endPoint]}]
      - types: [oceancd/verificationProvider]
        each:
          - {at: prometheus, inside: address}
          - {at: jenkins, inside: baseUrl}
          - {at: datadog, inside: address}
          - {at: newRelic, inside: [baseUrlRest, baseUrlNerdGraph]}
      - {types: [oceancd/rolloutSpec], at: strategy, inside: "args[].argValue", names: "args[].argName"}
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
    fails: {userData: "#!/bin/bash\nexport DB_PASSWORD=made-up-42\n"}
    passes: {userData: "#!/bin/bash\nexport DB_PASSWORD=$(aws ssm get-parameter --name /shop/db)\n"}
    undecided: {userData: $unknown}
  - type: aws/oceanLaunchSpec
    fails: {userData: ZXhwb3J0IERCX1BBU1NXT1JEPW1hZGUtdXAtNDIK}
    passes: {userData: {$secret: ZXhwb3J0IERCX1BBU1NXT1JEPW1hZGUtdXAtNDIK}}
  - {type: provider, fails: {token: made-up}, passes: {token: {$secret: made-up}, account: act-12345678}}
  - type: index/credentialsGcp
    fails: {privateKey: made-up}
    passes: {privateKey: {$secret: $unknown}, privateKeyId: 0a1b2c3d4e5f, tokenUri: "https://oauth2.example.com/token"}
    undecided: {privateKey: $unknown}
  - type: index/statefulNodeAzure
    fails: {login: {userName: ops, password: Made-up-42}}
    path: login.password
    passes: {login: {$secret: $unknown}}
  - type: aws/elastigroup
    fails: {integrationRancher: {accessKey: {$secret: made-up}, secretKey: made-up}}
    path: integrationRancher.secretKey
    passes: {integrationKubernetes: {clusterIdentifier: shop}}
  - type: gke/oceanLaunchSpec
    fails: {metadatas: [{key: owner, value: $unknown}, {key: db-password, value: made-up-42}]}
    path: metadatas[1].value
    passes: {metadatas: {$secret: $unknown}}
    undecided: {metadatas: [{key: $unknown, value: made-up-42}]}
  - type: index/elastigroupAzureV3
    fails: {extensions: [{publicSettings: {storageAccountKey: made-up-42}}]}
    path: extensions[0].publicSettings.storageAccountKey
    passes: {extensions: [{protectedSettings: {commandToExecute: sh setup.sh}}]}
  - type: aws/mrScalar
    fails: {applications: [{name: Hive, args: [--password, made-up-42]}]}
    path: applications[0].args[1]
    passes: {applications: [{name: Hive, args: [--password-file, hive-login, password, made-up-42]}]}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{web: {webHeaders: [{webHeaderKey: Authorization, webHeaderValue: Bearer made-up}]}}]}]}
    passes:
      metrics: [{providers: [{web: {webHeaders: [{webHeaderKey: Authorization, webHeaderValue: "Bearer {{args.token}}"}]}}]}]
  - type: oceancd/verificationTemplate
    fails: {args: [{argName: api-token, value: made-up-42}]}
    passes: {args: [{argName: api-token, valueFrom: {secretKeyRef: {name: shop, key: token}}}], metrics: {$secret: $unknown}}
  - type: oceancd/verificationProvider
    fails: {prometheus: {address: "https://ops:made-up-42@metrics.example.com"}}
    passes: {prometheus: {address: "http://prometheus.monitoring.svc:9090"}}
  - type: index/subscription
    fails: {format: {routing_key: 0a1b2c3d4e5f0a1b}}
    passes: {endpoint: "https://hooks.example.com/spot", format: {instance: "%instance-id%", routing_key: spot.events}}
