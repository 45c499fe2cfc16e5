# The including row gives the path.
rows:
  - {check: max_length, max: 256, source: cloud, note: Azure takes no longer tag value.}
