# The including row gives the path.
rows:
  - source: cloud
    each:
      - check: matches
        pattern: '(?i)[a-z][a-z0-9]{1,9}-[a-z0-9-]{1,60}'
        expect: one machine type, such as "n2-standard-4"
        samples: {good: e2-custom-4-8192, bad: "n1-standard-1, n1-standard-2"}
      - {check: gcp_machine_size, rule: unrecognized-value, samples: {good: n2-standard-48, bad: n2-standard-1}}
      - {check: known_family, since: 0.2.0, samples: {good: n2d-standard-4, bad: n3-standard-4}}
