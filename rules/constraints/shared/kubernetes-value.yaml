# The value of a label or a taint. The including row gives the path and the samples.
rows:
  - check: matches
    pattern: '(?a)(?:[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?)?'
    expect: up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end, as Kubernetes requires
    source: cloud
