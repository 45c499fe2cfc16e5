# As kubernetes-key, for the keys of a map. The including row gives the path and the samples.
rows:
  - check: keys_match
    pattern: '(?a)(?:[a-z0-9](?:[-a-z0-9.]{0,251}[a-z0-9])?/)?[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?'
    expect: a Kubernetes key of up to 63 letters, digits, "-", "_" and ".", after an optional prefix such as "example.com/"
    source: cloud
  - check: keys_match
    pattern: '(?s)[^/]*|(?![^/]*(?:\.[.-]|-\.)).*'
    expect: a DNS name before the "/", with a letter or digit on each side of every dot
    source: cloud
    since: 0.2.0
    samples: {good: {a.example.com/team: a}, bad: {example..com/team: a}}
