sensitive:
  - token
