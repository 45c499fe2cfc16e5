# Takes a path.
rows:
  - check: matches
    pattern: "(?:sg-[^, ]+)?"
    expect: the id of one security group, which starts with sg-
    rule: disputed-input
    source: cloud
    samples: {good: sg-0a1b2c3d, bad: default}
