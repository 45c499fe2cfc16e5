rows:
  - check: required
    path: blockDeviceMappings[].ebs
    rule: provider-crash
    source: provider
    note: The provider crashes at apply without it; an empty block will do.
