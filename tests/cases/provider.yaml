resource: {account: act-75eb3ba3}
boundaries:
  - input: account
    valid: [act-123]
    advised: ["123456789012"]
    source: openapi:api/services/administration/general/schemas/createProgrammaticUser.yaml
