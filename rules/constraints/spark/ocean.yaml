rows:
  - {check: ignored, path: webhook.hostNetworkPorts, when: {webhook.useHostNetwork: false}, source: spec, note: Set webhook.useHostNetwork to true.}
