inherits: true
defaults:
  ipForwarding: false
zero_is_unset:
  - backendServices[].backendBalancing.maxRatePerInstance
sent:
  minSize: 0
  maxSize: 0
sensitive:
  - startupScript
  - shutdownScript
  - metadatas[].value
