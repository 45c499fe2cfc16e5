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
checks:
  - {types: ["*"], check: numbers_sent, since: 0.2.0}
examples:
  - type: spark/ocean
    fails: {webhook: {hostNetworkPorts: [25554]}}
    passes: {webhook: {useHostNetwork: true, hostNetworkPorts: [25554]}}
  - type: aws/ocean
    fails: {spotPercentage: 66.6}
    passes: {spotPercentage: 66}
    path: spotPercentage
    message: Write a whole number.
