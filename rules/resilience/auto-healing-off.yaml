id: auto-healing-off
category: resilience
severity: medium
summary: Unhealthy instances should be replaced.
why: >-
  Without healing, a hung instance stays until someone notices. The provider sends an omitted autoHealing as false on a
  managed instance and in an Azure health block, although the documented default is true.
fix: Set {input:autoHealing} to true.
levels: {essential: disabled, recommended: advisory, strict: advisory}
controls:
  NIST 800-53 r5: [CP-10]
checks:
  - check: equals
    expected: true
    path: autoHealing
    message: '{path} is {value}, so an unhealthy instance is never replaced. Set it to true.'
    each:
      - types: [aws/elastigroup, gcp/elastigroup]
      - {types: [aws/managedInstance], omitted: judge}
      - {types: [index/elastigroupAzureV3, index/statefulNodeAzure], at: health, omitted: judge}
examples:
  - {type: aws/managedInstance, fails: {}, path: autoHealing, passes: {autoHealing: true}}
  - {type: aws/elastigroup, fails: {autoHealing: false}, path: autoHealing, passes: {}}
  - type: index/elastigroupAzureV3
    fails: {health: {healthCheckTypes: [vmState]}}
    path: health.autoHealing
    passes: {}
  - {type: gcp/elastigroup, fails: {autoHealing: false}, path: autoHealing}
  - type: index/statefulNodeAzure
    fails: {health: {healthCheckTypes: [vmState], autoHealing: false}}
    path: health.autoHealing
