rows:
  - {path: name, include: organization-name}
  - {check: enum, path: "accounts[].accountRole", values: [viewer, editor], source: spec}
  - {check: exclusive, paths: [accounts, policies], rule: disputed-input, source: docs}
