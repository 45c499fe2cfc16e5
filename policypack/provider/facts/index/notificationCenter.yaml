sensitive:
  - subscriptions[].endpoint
