sensitive:
  - password
