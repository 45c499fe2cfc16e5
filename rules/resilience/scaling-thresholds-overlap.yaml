id: scaling-thresholds-overlap
category: resilience
severity: medium
summary: A scale-down threshold should lie below the scale-up threshold of the same metric.
why: Between the two, both policies fire, and the group launches and terminates instances in turn.
fix: Lower the scale-down threshold.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: thresholds_apart
    types: [aws/elastigroup, index/elastigroupAzureV3, gcp/elastigroup, gke/elastigroup]
    path: scalingDownPolicies[]
    up: scalingUpPolicies[]
examples:
  - type: aws/elastigroup
    fails:
      scalingUpPolicies: [{metricName: CPUUtilization, operator: gte, threshold: 40}]
      scalingDownPolicies: [{metricName: CPUUtilization, operator: lte, threshold: 60}]
    path: scalingDownPolicies[0].threshold
    passes:
      scalingUpPolicies: [{metricName: CPUUtilization, operator: gte, threshold: 60}]
      scalingDownPolicies: [{metricName: CPUUtilization, operator: lte, threshold: 40}]
  - type: gcp/elastigroup
    passes:
      scalingUpPolicies: [{metricName: backlog, operator: gt, threshold: 40, dimensions: [{name: queue, value: mail}]}]
      scalingDownPolicies: [{metricName: backlog, operator: lt, threshold: 60, dimensions: [{name: queue, value: jobs}]}]
  - type: index/elastigroupAzureV3
    fails:
      scalingUpPolicies: [{metricName: Percentage CPU, operator: gt, threshold: 50}]
      scalingDownPolicies: [{metricName: Percentage CPU, operator: lt, threshold: 70}]
    path: scalingDownPolicies[0].threshold
  - type: gcp/elastigroup
    fails:
      scalingUpPolicies: [{metricName: instance/cpu/utilization, operator: gte, threshold: 50}]
      scalingDownPolicies: [{metricName: instance/cpu/utilization, operator: lte, threshold: 70}]
    path: scalingDownPolicies[0].threshold
  - type: gke/elastigroup
    fails:
      scalingUpPolicies: [{metricName: instance/cpu/utilization, operator: gte, threshold: 50}]
      scalingDownPolicies: [{metricName: instance/cpu/utilization, operator: lte, threshold: 70}]
    path: scalingDownPolicies[0].threshold
