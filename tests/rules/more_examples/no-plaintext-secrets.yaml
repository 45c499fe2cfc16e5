# One example for each input that the rule reads. The rule's own file shows what it makes of a value.
examples:
  - {type: provider, fails: {token: made-up}, path: token, message: in plain text}
  - type: index/credentialsAzure
    fails: {clientSecret: made-up-42}
    path: clientSecret
    passes: {clientSecret: {$secret: made-up-42}}
  - {type: index/credentialsGcp, fails: {privateKey: made-up}, path: privateKey}
  - {type: organization/user, fails: {password: Made-up-42}, path: password}
  - {type: index/elastigroupAzureV3, fails: {login: {userName: ops, password: Made-up-42}}, path: login.password}
  - {type: aws/elastigroup, fails: {integrationKubernetes: {token: made-up-42}}, path: integrationKubernetes.token}
  - {type: aws/elastigroup, fails: {integrationNomad: {aclToken: made-up-42}}, path: integrationNomad.aclToken}
  - {type: aws/elastigroup, fails: {integrationRancher: {accessKey: made-up-42}}, path: integrationRancher.accessKey}
  - {type: oceancd/verificationProvider, fails: {datadog: {apiKey: made-up-42}}, path: datadog.apiKey}
  - {type: oceancd/verificationProvider, fails: {datadog: {appKey: made-up-42}}, path: datadog.appKey}
  - {type: oceancd/verificationProvider, fails: {newRelic: {personalApiKey: made-up-42}}, path: newRelic.personalApiKey}
  - {type: oceancd/verificationProvider, fails: {jenkins: {apiToken: made-up-42}}, path: jenkins.apiToken}
  - {type: aws/elastigroup, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: aws/managedInstance, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: aws/ocean, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: ecs/ocean, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: index/statefulNodeAzure, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {userData: export DB_PASSWORD=made-up-42}, path: userData}
  - {type: aws/elastigroup, fails: {shutdownScript: export DB_PASSWORD=made-up-42}, path: shutdownScript}
  - {type: aws/managedInstance, fails: {shutdownScript: export DB_PASSWORD=made-up-42}, path: shutdownScript}
  - {type: index/statefulNodeAzure, fails: {shutdownScript: export DB_PASSWORD=made-up-42}, path: shutdownScript}
  - {type: index/elastigroupAzureV3, fails: {shutdownScript: export DB_PASSWORD=made-up-42}, path: shutdownScript}
  - {type: gcp/elastigroup, fails: {shutdownScript: export DB_PASSWORD=made-up-42}, path: shutdownScript}
  - {type: gke/elastigroup, fails: {shutdownScript: export DB_PASSWORD=made-up-42}, path: shutdownScript}
  - {type: index/statefulNodeAzure, fails: {customData: export DB_PASSWORD=made-up-42}, path: customData}
  - {type: index/elastigroupAzureV3, fails: {customData: export DB_PASSWORD=made-up-42}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: export DB_PASSWORD=made-up-42}, path: startupScript}
  - {type: gke/elastigroup, fails: {startupScript: export DB_PASSWORD=made-up-42}, path: startupScript}
  - {type: gcp/elastigroup, fails: {metadatas: [{key: db-password, value: made-up-42}]}, path: "metadatas[0].value"}
  - {type: gke/elastigroup, fails: {metadatas: [{key: db-password, value: made-up-42}]}, path: "metadatas[0].value"}
  - type: index/statefulNodeAzure
    fails: {extensions: [{publicSettings: {storageAccountKey: made-up-42}}]}
    path: extensions[0].publicSettings.storageAccountKey
  - type: index/statefulNodeAzure
    fails: {extensions: [{protectedSettings: {storageAccountKey: made-up-42}}]}
    path: extensions[0].protectedSettings.storageAccountKey
  - type: index/elastigroupAzureV3
    fails: {extensions: [{protectedSettings: {storageAccountKey: made-up-42}}]}
    path: extensions[0].protectedSettings.storageAccountKey
  - type: index/statefulNodeAzure
    fails: {bootDiagnostics: [{storageUrl: "https://ops:made-up-42@example.com"}]}
    path: bootDiagnostics[0].storageUrl
  - type: index/elastigroupAzureV3
    fails: {bootDiagnostics: [{storageUrl: "https://ops:made-up-42@example.com"}]}
    path: bootDiagnostics[0].storageUrl
  - type: index/statefulNodeAzure
    fails:
      login: {sshPublicKey: "-----BEGIN OPENSSH PRIVATE KEY-----\nbWFkZS11cCBrZXkgZm9yIGEgdGVzdCwgYW5kIG5vIHJlYWwgb25lIGF0IGFsbA"}
    path: login.sshPublicKey
  - type: index/elastigroupAzureV3
    fails:
      login: {sshPublicKey: "-----BEGIN OPENSSH PRIVATE KEY-----\nbWFkZS11cCBrZXkgZm9yIGEgdGVzdCwgYW5kIG5vIHJlYWwgb25lIGF0IGFsbA"}
    path: login.sshPublicKey
  - type: aws/elastigroup
    fails: {integrationKubernetes: {apiServer: "https://ops:made-up-42@example.com"}}
    path: integrationKubernetes.apiServer
  - type: aws/elastigroup
    fails: {integrationMesosphere: {apiServer: "https://ops:made-up-42@example.com"}}
    path: integrationMesosphere.apiServer
  - type: aws/elastigroup
    fails: {integrationRancher: {masterHost: "https://ops:made-up-42@example.com"}}
    path: integrationRancher.masterHost
  - type: aws/elastigroup
    fails: {integrationNomad: {masterHost: "https://ops:made-up-42@example.com"}}
    path: integrationNomad.masterHost
  - {type: aws/mrScalar, fails: {additionalInfo: '{"password": "made-up-42"}'}, path: additionalInfo}
  - {type: index/subscription, fails: {endpoint: "https://ops:made-up-42@example.com"}, path: endpoint}
  - type: index/notificationCenter
    fails: {subscriptions: [{endpoint: "https://ops:made-up-42@example.com"}]}
    path: subscriptions[0].endpoint
  - {type: index/healthCheck, fails: {proxyAddress: "https://ops:made-up-42@example.com"}, path: proxyAddress}
  - {type: index/healthCheck, fails: {check: {endpoint: "https://ops:made-up-42@example.com"}}, path: check.endpoint}
  - {type: index/healthCheck, fails: {check: {endPoint: "https://ops:made-up-42@example.com"}}, path: check.endPoint}
  - type: oceancd/verificationProvider
    fails: {jenkins: {baseUrl: "https://ops:made-up-42@example.com"}}
    path: jenkins.baseUrl
  - type: oceancd/verificationProvider
    fails: {datadog: {address: "https://ops:made-up-42@example.com"}}
    path: datadog.address
  - type: oceancd/verificationProvider
    fails: {newRelic: {baseUrlRest: "https://ops:made-up-42@example.com"}}
    path: newRelic.baseUrlRest
  - type: oceancd/verificationProvider
    fails: {newRelic: {baseUrlNerdGraph: "https://ops:made-up-42@example.com"}}
    path: newRelic.baseUrlNerdGraph
  - type: oceancd/rolloutSpec
    fails: {strategy: {args: [{argName: api-token, argValue: made-up-42}]}}
    path: strategy.args[0].argValue
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{web: {url: "https://ops:made-up-42@example.com"}}]}]}
    path: metrics[0].providers[0].web.url
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{web: {body: '{"password": "made-up-42"}'}}]}]}
    path: metrics[0].providers[0].web.body
  - type: oceancd/verificationTemplate
    fails:
      metrics: [{providers: [{job: {specs: [{jobTemplates: [{templateSpecs: [{containers: [{commands: [DB_PASSWORD=made-up-42 check]}]}]}]}]}}]}]
    path: metrics[0].providers[0].job.specs[0].jobTemplates[0].templateSpecs[0].containers[0].commands[0]
  - type: oceancd/verificationTemplate
    fails:
      metrics: [{providers: [{jenkins: {jenkinsParameters: {parameterKey: api-token, parameterValue: made-up-42}}}]}]
    path: metrics[0].providers[0].jenkins.jenkinsParameters.parameterValue
