# Takes a path. The provider skips an empty item.
rows:
  - check: matches
    pattern: '(?:[A-Za-z0-9-]+\.[A-Za-z0-9-]+)?'
    expect: one type as family.size, like m5.large
    source: cloud
    samples: {good: c7i-flex.large, bad: m5.*}
  - {check: instance_size, source: cloud}
  - {check: known_family, source: cloud, since: 0.2.0, samples: {good: m5zn.large, bad: m5z.large}}
