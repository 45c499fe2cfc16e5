sensitive:
  - endpoint
  - format[]
