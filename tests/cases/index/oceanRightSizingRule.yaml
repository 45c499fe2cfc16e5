resource:
  oceanId: o-0a1b2c3d
  ruleName: nightly
  restartReplicas: MORE_THAN_ONE_REPLICA
  recommendationApplicationIntervals:
    - repetitionBasis: WEEKLY
      weeklyRepetitionBases: [{intervalDays: [MONDAY], intervalHoursStartTime: "02:00", intervalHoursEndTime: "04:00"}]
defaults:
  recommendationApplicationBoundaries[].cpuMax: -1
  recommendationApplicationBoundaries[].cpuMin: -1
  recommendationApplicationBoundaries[].memoryMax: -1
  recommendationApplicationBoundaries[].memoryMin: -1
  recommendationApplicationMinThresholds[].cpuPercentage: -1
  recommendationApplicationMinThresholds[].memoryPercentage: -1
  recommendationApplicationOverheadValues[].cpuPercentage: -1
  recommendationApplicationOverheadValues[].memoryPercentage: -1
spot_defaults:
  openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationMinThreshold.yaml:
    recommendationApplicationMinThresholds[].cpuPercentage: 0.05
    recommendationApplicationMinThresholds[].memoryPercentage: 0.05
  openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationOverheadValues.yaml:
    recommendationApplicationOverheadValues[].cpuPercentage: 0.1
    recommendationApplicationOverheadValues[].memoryPercentage: 0.1
boundaries:
  - input: oceanId
    invalid: [null, "", ols-0a1b2c3d]
    source: provider:docs/resources/ocean_right_sizing_rule.md
  - input: restartReplicas
    valid: [MORE_THAN_ONE_REPLICA, ALL_MANIFEST, NO_RESTART]
    invalid: [ALL_MANIFESTS, "true", "false"]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRequest.yaml
  # The spec gives a rule's percentiles no limits.
  - input: cpuPercentile
    valid: [85, 99]
    advised: [0, 50, 101]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRequest.yaml
  - input: memoryPercentile
    valid: [85, 100]
    advised: [0, 50, 101]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRequest.yaml

  # Intervals
  - input: recommendationApplicationIntervals[].repetitionBasis
    with: {"recommendationApplicationIntervals[].monthlyRepetitionBases": [{intervalMonths: [6], weekOfTheMonths: [FIRST]}]}
    valid: [WEEKLY, MONTHLY]
    invalid: [WEEKY]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationIntervals.yaml
  - input: recommendationApplicationIntervals[]
    advised: [{repetitionBasis: WEEKLY}, {repetitionBasis: MONTHLY}]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationIntervals.yaml
  - input: recommendationApplicationIntervals[].weeklyRepetitionBases[].intervalDays[]
    valid: [SUNDAY, MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY]
    invalid: [MON]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleWeeklyRepetitionBasis.yaml
  - input: recommendationApplicationIntervals[].monthlyRepetitionBases[].weekOfTheMonths[]
    with: {"recommendationApplicationIntervals[].monthlyRepetitionBases": [{intervalMonths: [6], weekOfTheMonths: [FIRST]}]}
    valid: [FIRST, SECOND, THIRD, FOURTH, LAST]
    invalid: [FIFTH]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleMonthlyRepetitionBasis.yaml
  # The provider drops a 0.
  - input: recommendationApplicationIntervals[].monthlyRepetitionBases[].intervalMonths
    with: {"recommendationApplicationIntervals[].monthlyRepetitionBases": [{intervalMonths: [6], weekOfTheMonths: [FIRST]}]}
    valid: [[1, 12], [0, 6]]
    invalid: [[-1], [13]]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleMonthlyRepetitionBasis.yaml
  - input: recommendationApplicationIntervals[].monthlyRepetitionBases[].weeklyRepetitionBases
    with: {"recommendationApplicationIntervals[].monthlyRepetitionBases": [{intervalMonths: [6], weekOfTheMonths: [FIRST]}]}
    valid: [[{intervalDays: [MONDAY], intervalHoursStartTime: "03:00", intervalHoursEndTime: "04:00"}]]
    invalid: [[{intervalDays: [MON], intervalHoursStartTime: "03:00", intervalHoursEndTime: "04:00"}]]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleWeeklyRepetitionBasis.yaml

  # Fractions and boundaries. The provider drops only -1.
  - input: recommendationApplicationMinThresholds[].cpuPercentage
    valid: [-1, 0.05, 1]
    invalid: [-2, 0.04, 1.01]
    advised: [0]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationMinThreshold.yaml
  - input: recommendationApplicationMinThresholds[].memoryPercentage
    valid: [-1, 0.05, 1]
    invalid: [-2, 0.04, 1.01]
    advised: [0]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationMinThreshold.yaml
  - input: recommendationApplicationOverheadValues[].cpuPercentage
    valid: [-1, 0.1, 1]
    invalid: [0.09, 1.01]
    advised: [0]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationOverheadValues.yaml
  - input: recommendationApplicationOverheadValues[].memoryPercentage
    valid: [-1, 0.1, 1]
    invalid: [0.09, 1.01]
    advised: [0]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationOverheadValues.yaml
  - input: recommendationApplicationBoundaries[].cpuMin
    with: {"recommendationApplicationBoundaries[].cpuMax": 4}
    valid: [-1, 0, 4]
    invalid: [4.5]
    advised: [-2]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationBoundaries.yaml
  - input: recommendationApplicationBoundaries[].cpuMax
    with: {"recommendationApplicationBoundaries[].cpuMin": 1}
    valid: [-1]
    advised: [-2, -0.5]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationBoundaries.yaml
  - input: recommendationApplicationBoundaries[].memoryMin
    with: {"recommendationApplicationBoundaries[].memoryMax": 8}
    valid: [-1, 0, 8]
    invalid: [-2, 9]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationBoundaries.yaml
  - input: recommendationApplicationBoundaries[].memoryMax
    valid: [-1, 0]
    invalid: [-2]
    source: openapi:api/services/ocean/rightsizing/schemas/oceanRightsizingRuleRecommendationApplicationBoundaries.yaml

  # Workloads
  - input: attachWorkloads[].namespaces[].workloads[]
    with: {"attachWorkloads[].namespaces[].namespaceName": shop}
    valid: [{workloadType: Deployment, workloadName: web}, {workloadType: DaemonSet, regexName: csi-*}]
    invalid: [{workloadType: Deployment, workloadName: web, regexName: web-*}]
    advised: [{workloadType: Deployment}]
    source: provider:docs/resources/ocean_right_sizing_rule.md
  - input: detachWorkloads[].namespaces[].workloads[]
    with: {"detachWorkloads[].namespaces[].namespaceName": shop}
    valid: [{workloadType: Deployment, workloadName: web}, {workloadType: DaemonSet, regexName: csi-*}]
    invalid: [{workloadType: Deployment, workloadName: web, regexName: web-*}]
    advised: [{workloadType: Deployment}]
    source: provider:docs/resources/ocean_right_sizing_rule.md
  - input: autoApplyDefinitions[].labels
    valid: [{k8s-app: kube-proxy, app.kubernetes.io/name: metrics-server}]
    advised: [{cost center: web}, {example..com/team: web}, {team: data platform}]
    source: kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
