rows:
  - {check: matches, path: name, pattern: "[^+=@]*", expect: 'a name without "+", "=" or "@"', source: spec, samples: {good: ci deploy, bad: ci@example.com}}
