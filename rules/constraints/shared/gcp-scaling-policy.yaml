# One scaling policy. Where the API spec, the docs and the provider's tests give different lists, these are their sum.
rows:
  - source: spec
    each:
      - check: enum
        path: unit
        values:
          [bytes, kilobytes, megabytes, gigabytes, terabytes, bits, kilobits, megabits, gigabits, terabits, count, bytes/second,
           kilobytes/second, megabytes/second, gigabytes/second, terabytes/second, bits/second, kilobits/second, megabits/second,
           gigabits/second, terabits/second, count/second, seconds, microseconds, milliseconds, percent, none]
      - {check: one_of, path: operator, values: [gte, lte, gt, lt], rule: disputed-input}
      - {check: enum, path: statistic, values: [average, sum, min, max, minimum, maximum, count, sample_count, sampleCount, percentile]}
      - {check: enum, path: actionType, values: [adjustment, setMinTarget, updateCapacity, percentageAdjustment]}
      - check: required
        path: adjustment
        when: {actionType: [adjustment, percentageAdjustment]}
        rule: disputed-input  # The provider sends 0 in its place, which Spot is not known to refuse.
        note: Without it, this {input:actionType} changes nothing.
