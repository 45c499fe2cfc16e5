rows:
  - include: organization-name
