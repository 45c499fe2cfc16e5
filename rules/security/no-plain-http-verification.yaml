id: no-plain-http-verification
category: security
severity: medium
summary: Ocean CD should reach hosts outside the cluster by https.
why: >-
  Whoever can alter the answer decides whether a rollout goes ahead, and the request may carry a token. Service names
  and private addresses pass. A public-looking name may be internal too, so by default this only advises.
fix: Use an https:// address.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-8, SC-8(1), SC-23]
  PCI DSS 4.0: [4.2.1]
  ISO 27001:2022: [A.8.24]
  SOC 2: [CC6.7]
checks:
  - check: encrypted_url
    allow_private: true
    each:
      - types: [oceancd/verificationProvider]
        each: [{path: prometheus.address}, {path: jenkins.baseUrl}]
      - {types: [oceancd/verificationTemplate], path: "metrics[].providers[].web.url"}
examples:
  - type: oceancd/verificationProvider
    fails: {prometheus: {address: "http://metrics.example.com:9090"}}
    path: prometheus.address
    message: "Use https://."
    passes: {prometheus: {address: "http://prometheus.monitoring:9090"}, jenkins: {baseUrl: "http://jenkins"}}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{web: {url: "http://example.io/health"}}]}]}
    path: metrics[0].providers[0].web.url
    passes: {metrics: [{providers: [{web: {url: "http://{{args.service}}.shop.example.com/health"}}]}]}
  - type: oceancd/verificationProvider
    fails: {jenkins: {baseUrl: "http://ci.example.com"}}
    path: jenkins.baseUrl
    passes: {jenkins: {baseUrl: "https://ci.example.com"}}
