id: several-traffic-managers
category: resilience
severity: medium
summary: A rollout spec should have one traffic manager.
why: >-
  Each manager is a way to split the same traffic, and Spot does not say which one applies when there are several. It is
  advice because no source shows that Spot refuses them.
fix: Keep the manager that routes the traffic to this service.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: exclusive
    types: [oceancd/rolloutSpec]
    at: traffic
    paths: [alb, ambassador, istio, nginx, smi]
    message: "{inputs.path} each manage this rollout's traffic. Keep one."
examples:
  - type: oceancd/rolloutSpec
    fails: {traffic: {nginx: {stableIngress: web}, smi: {smiRootService: web}}}
    path: traffic.nginx
    passes: {traffic: {nginx: {stableIngress: web}}}
