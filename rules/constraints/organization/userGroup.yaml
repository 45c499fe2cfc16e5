rows:
  - {path: name, include: organization-name}
