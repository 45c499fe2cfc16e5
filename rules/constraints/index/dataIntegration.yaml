rows:
  - check: one_of
    path: status
    values: [enabled, disabled]
    rule: disputed-input
    source: spec
    note: The provider sends it only in an update, which then fails.
  - {check: required, path: s3, source: spec}
  - at: s3
    check: matches
    each:
      - {path: subdir, pattern: "[^/]*", expect: 'one folder name, without "/"', source: spec, samples: {good: logs, bad: logs/ocean}}
      - {path: bucketName, pattern: '[^/:\s]+', expect: "the bucket's name alone, not its URL or ARN", source: spec, samples: {good: spot.logs, bad: "s3://spot.logs"}}
