# The including row gives the path.
rows:
  - {check: matches, pattern: "[^+=@]*", expect: 'a name without "+", "=" or "@"', source: spec, samples: {good: ci deploy, bad: ci@example.com}}
