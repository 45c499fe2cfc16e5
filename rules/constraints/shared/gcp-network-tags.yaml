rows:
  - {check: max_items, path: tags, max: 64, source: cloud}
  - check: matches
    path: tags[]
    pattern: '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?'
    expect: a network tag of up to 63 lower-case letters, digits and inner hyphens, with a letter first
    source: cloud
    samples: {good: allow-ssh, bad: env=prod}
