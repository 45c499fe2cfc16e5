# The including row gives the path.
rows:
  - {check: starts_with, prefixes: act-, rule: disputed-input, source: docs, note: It is the id of the Spot account.}
