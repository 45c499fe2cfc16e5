id: no-disabled-tls-verification
category: security
severity: high
summary: Verifications must not switch certificate checks off.
why: Anyone on the path can then pose as the server, take the request's token and approve a bad rollout.
fix: Leave certificate checks on, and give the server a certificate that the cluster trusts.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-8, SC-8(1), SC-23]
  PCI DSS 4.0: [4.2.1]
  ISO 27001:2022: [A.8.24]
  SOC 2: [CC6.7]
checks:
  - check: equals
    types: [oceancd/verificationTemplate]
    at: metrics[].providers[]
    message: "{path} is {value}, so any certificate is accepted. Set it to {expected}."
    each:
      - {path: web.insecure, expected: false}
      - {path: jenkins.tlsVerification, expected: true}
examples:
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{web: {insecure: true}}]}]}
    path: metrics[0].providers[0].web.insecure
    message: Set it to false.
    passes: {metrics: [{providers: [{web: {insecure: false}}]}]}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{jenkins: {tlsVerification: false}}]}]}
    path: metrics[0].providers[0].jenkins.tlsVerification
    message: Set it to true.
    passes: {metrics: [{providers: [{jenkins: {pipelineName: smoke}}]}]}
  - type: oceancd/verificationTemplate
    passes: {metrics: [{providers: [{jenkins: {pipelineName: smoke, tlsVerification: true}}]}]}
