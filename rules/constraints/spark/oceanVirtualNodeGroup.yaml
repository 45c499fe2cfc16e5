rows:
  - {check: not_empty, source: spec, since: 0.2.0, each: [{path: oceanSparkClusterId}, {path: virtualNodeGroupId}]}
  - check: matches
    pattern: '(?s)(?!o-[0-9a-f]+$).*'
    message: "{path} is {value}, the id of an Ocean cluster. Give {expect}."
    source: spec
    each:
      - {path: oceanSparkClusterId, expect: the id of the Spark cluster on it, samples: {good: osc-0a1b2c3d, bad: o-0a1b2c3d}}
      - {path: virtualNodeGroupId, expect: the id of one of its node groups, samples: {good: ols-0a1b2c3d, bad: o-0a1b2c3d}}
