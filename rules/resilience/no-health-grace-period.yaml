id: no-health-grace-period
category: resilience
severity: medium
summary: An Azure VM should get time to boot before its health is judged.
why: A health block that omits gracePeriod sends 0, so healing may replace a VM that is still starting.
fix: Set {input:health.gracePeriod} to the seconds that the VM needs to start.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [missing-input, value-out-of-range]
checks:
  - check: explicit
    types: [index/elastigroupAzureV3, index/statefulNodeAzure]
    at: health
    path: gracePeriod
    when: {autoHealing: true}
    message: '{path} is not set, so 0 is sent and a VM is judged while it boots. Set it, for example to 120.'
examples:
  - type: index/elastigroupAzureV3
    fails: {health: {autoHealing: true}}
    path: health.gracePeriod
    passes: {health: {autoHealing: true, gracePeriod: 120}}
  - type: index/statefulNodeAzure
    fails: {health: {autoHealing: true, healthCheckTypes: [vmState]}}
    path: health.gracePeriod
