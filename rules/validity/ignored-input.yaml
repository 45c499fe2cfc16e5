id: ignored-input
category: validity
severity: low
summary: An input should not be set where it has no effect.
why: >-
  The apply succeeds, but the provider never sends the value or Spot does not use it, so the program says something
  that is not so.
fix: Remove the input, or set what it depends on.
levels: advisory
constraints: [ignored]
examples:
  - type: spark/ocean
    fails: {webhook: {hostNetworkPorts: [25554]}}
    passes: {webhook: {useHostNetwork: true, hostNetworkPorts: [25554]}}
