rows:
  - check: enum
    source: spec
    each:
      - {path: statistic, values: [average, sum, sampleCount, maximum, minimum, percentile]}
      - path: unit
        values: [
          seconds, microseconds, milliseconds, percent, count, count/second, none,
          bytes, kilobytes, megabytes, gigabytes, terabytes,
          bits, kilobits, megabits, gigabits, terabits,
          bytes/second, kilobytes/second, megabytes/second, gigabytes/second, terabytes/second,
          bits/second, kilobits/second, megabits/second, gigabits/second, terabits/second,
        ]
