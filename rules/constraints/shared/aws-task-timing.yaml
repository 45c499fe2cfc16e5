# When a task of an Elastigroup, a Beanstalk group or a stateful node runs.
rows:
  - source: spec
    each:
      - {check: enum, path: frequency, values: [hourly, daily, weekly, continuous]}
      - {check: format, path: startTime, format: timestamp}
      - {check: exclusive, paths: [frequency, cronExpression]}
      - check: any_of
        paths: [cronExpression, frequency, startTime]
        rule: disputed-input
        note: Nothing says when the task runs.
