id: verification-cannot-fail
category: resilience
severity: medium
summary: A verification should be able to stop a rollout.
why: >-
  A metric with nothing to judge by, a failure limit that its measurements cannot pass, or nothing but dry runs lets
  every version through while it looks like a gate.
fix: Give each metric a condition and a failure limit below its count, and take at least one out of dry run.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [missing-input]
checks:
  - types: [oceancd/verificationTemplate]
    each:
      - check: forbidden
        path: metrics
        unless: {"metrics[].dryRun": false}
        message: '{path} holds only dry runs, whose results cannot stop a rollout. Set {input:dryRun} to false on one.'
      - at: metrics[]
        unless: {dryRun: true}
        each:
          - check: any_of
            paths: [successCondition, failureCondition, baseline]
            unless: {"providers[].jenkins": set, "providers[].job": set}
            message: '{path} is not set, nor is {input:failureCondition} or baseline, so any result passes. Set one.'
          - {check: limit_can_trip, path: failureLimit, count: count, interval: interval}
          - check: forbidden
            path: providers[].cloudWatch.metricDataQueries
            unless: {"providers[].cloudWatch.metricDataQueries[].returnData": true}
            message: >-
              {path} returns no data to judge, as an omitted {input:returnData} is sent as false. Set it to true on one
              query.
examples:
  - type: oceancd/verificationTemplate
    fails: {metrics: [{dryRun: true, successCondition: result < 1}]}
    path: metrics
    passes: {metrics: [{dryRun: true}, {successCondition: result < 1}]}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{providers: [{prometheus: {prometheusQuery: up}}]}]}
    path: metrics[0].successCondition
    passes: {metrics: [{providers: [{jenkins: {pipelineName: smoke}}]}]}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{successCondition: result < 1, count: 3, interval: 1m, failureLimit: 3}]}
    path: metrics[0].failureLimit
    passes: {metrics: [{successCondition: result < 1, count: 3, interval: 1m, failureLimit: 2}]}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{successCondition: result < 1, failureLimit: 1}]}
    path: metrics[0].failureLimit
    passes: {metrics: [{successCondition: result < 1, failureLimit: 1, interval: 1m}]}
  - type: oceancd/verificationTemplate
    fails: {metrics: [{successCondition: result < 1, providers: [{cloudWatch: {metricDataQueries: [{id: rate}]}}]}]}
    path: metrics[0].providers[0].cloudWatch.metricDataQueries
    passes: {metrics: [{successCondition: result < 1, providers: [{cloudWatch: {metricDataQueries: [{returnData: true}]}}]}]}
