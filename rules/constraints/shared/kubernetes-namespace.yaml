# The including row gives the path.
rows:
  - check: matches
    pattern: '[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?'
    expect: a Kubernetes namespace of up to 63 lower-case letters, digits and inner hyphens
    source: cloud
    samples: {good: team-1, bad: Team_1}
