id: no-plain-http
category: security
severity: high
summary: Webhooks and endpoints that get credentials must use https.
why: >-
  Spot's servers call these across the internet, with event details or an API key in each request. The URL's scheme
  decides, whatever protocol says. Datadog and New Relic may be reached through a private proxy. Health checks are not
  judged.
fix: Use an https:// address.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-8, SC-8(1), SC-23]
  PCI DSS 4.0: [4.2.1]
  ISO 27001:2022: [A.8.24]
  SOC 2: [CC6.7]
checks:
  - check: encrypted_url
    each:
      - {types: [index/subscription], path: endpoint}
      - {types: [index/notificationCenter], path: "subscriptions[].endpoint"}
      - types: [aws/elastigroup]
        allow_private: true
        each:
          - path: integrationKubernetes.apiServer
          - path: integrationMesosphere.apiServer
          - path: integrationRancher.masterHost
          - {path: integrationNomad.masterHost, when: {integrationNomad.aclToken: set}}
      - types: [oceancd/verificationProvider]
        allow_private: true
        each: [{path: datadog.address}, {path: newRelic.baseUrlRest}, {path: newRelic.baseUrlNerdGraph}]
examples:
  - type: index/subscription
    fails: {protocol: web, endpoint: "http://hooks.example.com/spot"}
    path: endpoint
    message: "Use https://."
    passes: {protocol: http, endpoint: "https://hooks.example.com/spot"}
  - type: index/notificationCenter
    fails: {subscriptions: [{subscriptionType: webhook, endpoint: "HTTP://hooks.example.com"}]}
    path: subscriptions[0].endpoint
    passes: {subscriptions: [{subscriptionType: email, endpoint: ops@example.com}]}
  - type: aws/elastigroup
    fails: {integrationKubernetes: {apiServer: "http://api.example.com"}}
    path: integrationKubernetes.apiServer
    passes: {integrationKubernetes: {apiServer: "http://10.0.0.1:8080"}}
  - type: oceancd/verificationProvider
    fails: {datadog: {address: "http://api.example.com"}}
    path: datadog.address
    passes: {datadog: {address: "http://proxy.monitoring.svc.cluster.local"}}
  - {type: index/subscription, fails: {protocol: web, endpoint: "http://10.0.0.5/spot"}, path: endpoint}
  - type: aws/elastigroup
    fails: {integrationMesosphere: {apiServer: "http://dcos.example.com"}}
    path: integrationMesosphere.apiServer
  - type: aws/elastigroup
    fails: {integrationRancher: {masterHost: "http://rancher.example.com"}}
    path: integrationRancher.masterHost
  - type: aws/elastigroup
    fails: {integrationNomad: {aclToken: {$secret: made-up}, masterHost: "http://nomad.example.com"}}
    path: integrationNomad.masterHost
    passes: {integrationNomad: {masterHost: "http://nomad.example.com"}}
  - type: oceancd/verificationProvider
    fails: {newRelic: {baseUrlRest: "http://api.example.com/v2"}}
    path: newRelic.baseUrlRest
  - type: oceancd/verificationProvider
    fails: {newRelic: {baseUrlNerdGraph: "http://api.example.com/graphql"}}
    path: newRelic.baseUrlNerdGraph
