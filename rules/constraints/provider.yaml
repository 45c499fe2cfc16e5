rows:
  - {path: account, include: spot-account-id}
