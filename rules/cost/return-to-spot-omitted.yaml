id: return-to-spot-omitted
category: cost
severity: low
summary: A managed instance should say when it returns to spot.
why: Unlike an Elastigroup, a managed instance without revertToSpot stays on-demand after its first fallback.
fix: Set {input:revertToSpot.performAt} to "{input:timeWindow}" with {input:optimizationWindows}, or to "always".
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: required
    types: [aws/managedInstance]
    path: revertToSpot.performAt
    when: {lifeCycle: spot, fallbackToOndemand: true}
    message: >-
      {path} is not set, so after a fallback the instance stays on-demand. Set it to "always" or "{input:timeWindow}".
examples:
  - {type: aws/managedInstance, fails: {}, path: revertToSpot.performAt, passes: {revertToSpot: {performAt: always}}}
  - {type: aws/managedInstance, passes: {lifeCycle: on_demand}}
