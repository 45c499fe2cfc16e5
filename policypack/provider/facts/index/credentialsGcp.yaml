sensitive:
  - privateKey
