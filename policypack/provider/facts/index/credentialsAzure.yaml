defaults:
  expirationDate: -1
sensitive:
  - clientSecret
