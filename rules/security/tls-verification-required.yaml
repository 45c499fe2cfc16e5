id: tls-verification-required
category: security
severity: medium
summary: A Jenkins verification should turn certificate checks on.
why: The provider sends an omitted tlsVerification as false, so the Jenkins token goes to whoever answers.
fix: Set {input:tlsVerification} to true.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [SC-8, SC-8(1), SC-23]
  PCI DSS 4.0: [4.2.1]
  ISO 27001:2022: [A.8.24]
  SOC 2: [CC6.7]
checks:
  - check: required
    types: [oceancd/verificationTemplate]
    at: metrics[].providers[].jenkins
    path: tlsVerification
    message: "{path} is not set, which is sent as false, so any certificate is accepted. Set it to true."
examples:
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{jenkins: {pipelineName: smoke}}]}]}
    path: metrics[0].providers[0].jenkins.tlsVerification
    message: Set it to true.
    passes: {metrics: [{providers: [{jenkins: {pipelineName: smoke, tlsVerification: true}}]}]}
