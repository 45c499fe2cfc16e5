# The including row gives the path.
rows:
  - check: matches
    pattern: '[^<>%&\\?/]{1,512}'
    expect: a tag name of up to 512 characters, without < > % & \ ? or /
    source: cloud
    samples: {good: cost center, bad: team/name}
