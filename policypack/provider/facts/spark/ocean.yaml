defaults:
  ingress.controller.managed: true
  ingress.customEndpoint.enabled: false
  ingress.loadBalancer.managed: true
  ingress.privateLink.enabled: false
spot_defaults:
  compute.createVngs: true
  compute.useTaints: true
  logCollection.collectAppLogs: true
  ingress.controller.managed: true
  ingress.loadBalancer.managed: true
  webhook.useHostNetwork: false
