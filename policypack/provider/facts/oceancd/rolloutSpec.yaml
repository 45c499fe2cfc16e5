defaults:
  traffic.alb.stickinessConfig.durationSeconds: -1
  traffic.istio.virtualServices[].tlsRoutes[].port: -1
spot_defaults:
  failurePolicy.action: abort
sensitive:
  - strategy.args[].argValue
