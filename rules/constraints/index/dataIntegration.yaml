rows:
  - {check: enum, path: status, values: [enabled, disabled], refused: ["true", "false"], source: docs}
  - {check: required, path: s3, source: docs}
  - at: s3
    check: matches
    each:
      - {path: subdir, pattern: "[^/]*", expect: 'one folder name, without "/"', source: spec, samples: {good: logs, bad: logs/ocean}}
      - {path: bucketName, pattern: '[^/:\s]+', expect: "the bucket's name alone, not its URL or ARN", source: cloud, samples: {good: spot.logs, bad: "s3://spot.logs"}}
