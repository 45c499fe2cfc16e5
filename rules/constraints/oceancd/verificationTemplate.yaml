rows:
  # Arguments
  - {check: exclusive, at: "args[]", paths: [value, valueFrom], source: spec}
  - check: required
    at: args[].valueFrom
    path: secretKeyRef
    rule: provider-crash
    source: provider
    note: >-
      The provider crashes at apply on a {input:valueFrom} without it, so leave {input:valueFrom} out if there is no
      secret.

  # Metrics
  - {check: required, path: metrics, source: spec}
  - {check: unique, path: "metrics[].metricsName", twins_collapse: true, rule: disputed-input, source: docs}
  - at: metrics[]
    source: spec
    each:
      - {check: exclusive, paths: [successCondition, failureCondition], rule: disputed-input}
      - check: required
        path: interval
        when: {count: {above: 1}}
        unless: {"providers[].jenkins": set}  # It has an interval of its own.
        note: Several measurements need a time between them.
      - {check: range, min: 0, rule: disputed-input, each: [{path: count}, {path: failureLimit}, {path: consecutiveErrorLimit}]}
      - check: format
        format: duration
        each:
          - path: interval
          - path: initialDelay
          - path: providers[].datadog.duration
          - {path: "providers[].jenkins.timeout", rule: disputed-input}  # Spot's own example is 120s/2m.
          - path: providers[].jenkins.jenkinsInterval
          - path: baseline.baselineProviders[].datadog.duration
      - {check: single_item, source: provider, each: [{path: providers}, {path: baseline.baselineProviders}]}
      - {check: one_of, path: baseline.threshold, values: ["<", ">", "<=", ">=", "=", range]}
      - {check: any_of, at: "baseline.baselineProviders[]", paths: [prometheus, datadog, newRelic], source: provider}
      - check: forbidden
        rule: provider-crash
        source: provider
        message: "{path} is {value}, and the provider fails at apply when it reads that back. Create this template in Ocean CD itself."
        each: [{path: "providers[].newRelic"}, {path: "baseline.baselineProviders[].newRelic"}]

  # Where a metric comes from
  - at: metrics[].providers[]
    source: spec
    each:
      - {check: any_of, paths: [prometheus, datadog, newRelic, cloudWatch, web, jenkins, job], source: provider}
      - check: exclusive
        paths: [prometheus, datadog, newRelic, cloudWatch, web, jenkins]
        rule: disputed-input  # The provider's own example has several.
        since: 0.2.0
        note: A metric comes from one tool.
      - {check: ignored, source: provider, note: The provider never sends it., each: [{path: job}, {path: cloudWatch.duration}]}
      - {check: required, at: datadog, path: datadogQuery}
      - {check: enum, path: web.method, values: [GET, POST, PUT]}
      - {check: ignored, path: web.body, when: {web.method: GET}, note: Set method to "POST" or "PUT".}
  - at: metrics[].providers[].cloudWatch
    source: spec
    each:
      - {check: max_items, path: metricDataQueries, max: 500}
      - {check: unique, path: "metricDataQueries[].id", twins_collapse: true}
  - at: metrics[].providers[].cloudWatch.metricDataQueries[]
    source: spec
    each:
      - {paths: [expression, metricStat], each: [{check: exclusive}, {check: any_of}]}
      - check: matches
        path: id
        pattern: '(?a)[a-z]\w{0,254}'
        expect: letters, digits and "_", with a lower-case letter first
        samples: {good: errorRate_1, bad: error-rate}
      - {check: max_items, path: metricStat.metric.dimensions, max: 30}
      - check: enum
        path: metricStat.unit
        values:
          [Bytes, Kilobytes, Megabytes, Gigabytes, Terabytes, Bits, Kilobits, Megabits, Gigabits, Terabits, Count, Bytes/Second,
           Kilobytes/Second, Megabytes/Second, Gigabytes/Second, Terabytes/Second, Bits/Second, Kilobits/Second, Megabits/Second,
           Gigabits/Second, Terabits/Second, Count/Second, Seconds, Microseconds, Milliseconds, Percent, None]
