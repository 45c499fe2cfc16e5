rows:
  # Spot may store a name without a domain, as the provider's example has one, but no pod can ask for it.
  - path: name
    rule: disputed-input
    source: spec
    each:
      - {check: required, note: "An automatic name has no domain, which Kubernetes needs: write one like example.com/dongle."}
      - check: matches
        pattern: "(?s)[^/]*/.*"
        expect: it as domain/name, like example.com/dongle, or no pod can ask for it
        samples: {good: example.com/dongle, bad: dongle}
  - check: matches
    path: name
    source: spec
    each:
      - pattern: '[^/]*|[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?/[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?'
        expect: a domain in lower case, a slash, and up to 63 letters, digits, hyphens, underscores or dots
        samples: {good: spot.io/myGpu, bad: Example.com/my dongle}
      - pattern: '(?s)(?!requests\.[^/]*/|[^/]*kubernetes\.io/).*'
        expect: it under a domain of your own, as Kubernetes keeps kubernetes.io and the prefix "requests." to itself
        samples: {good: example.com/dongle, bad: node.kubernetes.io/dongle}

  - path: resourceMapping
    source: spec
    each:
      - {check: required, note: "Map an instance type, or * for all, to a quantity."}
      - check: keys_match
        pattern: '\*|[A-Za-z0-9-]+\.[A-Za-z0-9-]+'
        expect: one instance type, like m5.large, or * for all others
        samples: {good: {m5.large: "1", "*": "0"}, bad: {m5.*: "1"}}
      - {check: instance_size, source: cloud, samples: {good: {c5.18xlarge: "1"}, bad: {c5.16xlarge: "1"}}}
  - check: matches
    path: resourceMapping[]
    source: cloud
    each:
      - pattern: '\+?(?:\d+(?:\.\d*)?|\.\d+)(?:[KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?'
        expect: a Kubernetes quantity that is not negative, such as 4, 2k or 2Ki
        samples: {good: {/resourceMapping: {"*": 2Ki}}, bad: {/resourceMapping: {"*": 2KB}}}
      - pattern: '(?!\d*\.0*[1-9]\d*$|[1-9]\d{0,2}m$)(?s:.*)'
        expect: a whole number, as Kubernetes hands out no fraction of an extended resource
        rule: disputed-input
        samples: {good: {/resourceMapping: {"*": 1.5Ki}}, bad: {/resourceMapping: {"*": 500m}}}
