# The including row gives the path. Only the id of another kind of resource is certain to be wrong.
rows:
  - check: matches
    pattern: '(?s)(?!(?:ols|vng|sig|smi|ssn|osc|act)-[0-9a-f]+$).*'
    expect: the id of an Ocean cluster, which starts with "o-"
    source: spec
    samples: {good: o-0a1b2c3d, bad: ols-0a1b2c3d}
  - {check: starts_with, prefixes: o-, rule: disputed-input, source: spec, note: "It is the id {term:output} of the cluster, not its name."}
