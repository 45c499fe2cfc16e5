rows:
  - {check: not_empty, path: rolloutSpecName, source: spec, since: 0.2.0}
  - {check: enum, path: failurePolicy.action, values: [abort, pause, promote], source: spec}

  # Deployments
  - {paths: [spotDeployments, spotDeployment], source: spec, each: [{check: exclusive}, {check: any_of}]}
  - {check: unique, path: "spotDeployments[]", rule: ignored-input, source: provider, note: The provider sends it once.}
  - at: spotDeployments[]
    rule: disputed-input
    each:
      - check: required
        source: docs
        note: Ocean CD finds a deployment by its cluster, namespace and name.
        each: [{path: spotDeploymentsClusterId}, {path: spotDeploymentsNamespace}, {path: spotDeploymentsName}]
      - {path: spotDeploymentsNamespace, include: kubernetes-namespace}
  - check: max_items
    path: spotDeployments
    max: 1
    when: {traffic: set}
    rule: conflicting-inputs
    source: spec
    note: Or remove traffic, which Ocean CD manages only for a single deployment.

  # Arguments
  - {check: required, at: strategy, path: strategyName, source: spec}
  - {check: max_length, path: strategy.strategyName, max: 63, source: docs}
  - rule: disputed-input
    source: spec
    each:
      - {check: exclusive, at: "strategy.args[]", paths: [argValue, valueFrom]}
      - {check: unique, path: "strategy.args[].argName", twins_collapse: true}

  # Traffic
  - at: traffic
    source: spec
    each:
      - {check: required, path: alb, when: {pingPong: set}, note: "Only an ALB can switch between the services of {input:pingPong}."}
      - {check: range, min: 1, max: 65535, source: cloud, each: [{path: alb.servicePort}, {path: "istio.virtualServices[].tlsRoutes[].port"}]}
      - {check: range, at: alb.stickinessConfig, path: durationSeconds, min: 1, max: 604800, when: {enabled: true}, source: cloud}
      - {check: required, each: [{at: istio, path: virtualServices}, {at: ambassador, path: mappings}]}
      - check: unique
        rule: disputed-input
        note: With one name for both, the traffic cannot be split between the two versions.
        each:
          - paths: [stableService, canaryService]
            samples: {good: {./stableService: a, ./canaryService: b}, bad: {./stableService: a, ./canaryService: a}}
          - at: pingPong
            paths: [pingService, pongService]
            samples: {good: {./pingService: a, ./pongService: b}, bad: {./pingService: a, ./pongService: a}}
          - at: istio.destinationRule
            paths: [stableSubsetName, canarySubsetName]
            samples: {good: {./stableSubsetName: a, ./canarySubsetName: b}, bad: {./stableSubsetName: a, ./canarySubsetName: a}}
