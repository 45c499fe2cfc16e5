rows:
  - {check: matches, path: name, pattern: '(?s)[\W\d_]*[^\W\d_].*', expect: a name with at least one letter, source: spec, samples: {good: 2nd team, bad: "123456789012"}}
