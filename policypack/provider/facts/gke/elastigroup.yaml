inherits: true
defaults:
  ipForwarding: false
sent:
  minSize: 0
  maxSize: 0
sensitive:
  - startupScript
  - shutdownScript
  - metadatas[].value
