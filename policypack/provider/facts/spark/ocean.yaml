spot_defaults:
  compute.createVngs: true
  compute.useTaints: true
  logCollection.collectAppLogs: true
  ingress.controller.managed: true
  ingress.loadBalancer.managed: true
  webhook.useHostNetwork: false
