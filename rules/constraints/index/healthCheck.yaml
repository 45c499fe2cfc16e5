rows:
  - {check: required, path: check, rule: disputed-input, source: docs}  # Neither the spec nor the provider's schema requires it.
  - {check: range, path: proxyPort, max: 65535, source: spec}
  - {check: range, path: proxyPort, min: 1, rule: disputed-input, source: spec}
  - at: check
    source: spec
    each:
      - {check: enum, path: protocol, values: [http, https]}
      - {check: range, path: interval, min: 10}
      - {check: range, path: port, min: 1, max: 65535}
      - {check: range, min: 1, source: provider, each: [{path: healthy}, {path: unhealthy}]}
      - check: required
        since: 0.2.0
        note: Spot requires it.
        each: [{path: port}, {path: interval}, {path: healthy}, {path: unhealthy}]
      - {check: any_of, each: [{paths: [endpoint, endPoint]}, {paths: [timeout, timeOut]}]}
      - check: ignored
        source: provider
        note: The spelling in lower case wins, so remove this one.
        each: [{path: endPoint, when: {endpoint: set}}, {path: timeOut, when: {timeout: set}}]
