resource: {email: ada@example.com, firstName: Ada, lastName: Byron, role: viewer}
boundaries:
  - input: email
    valid: [ada+spot@mail.example.com]
    invalid: [ada, ada@]
    source: openapi:api/services/administration/general/schemas/createUser.yaml
  - input: firstName
    valid: [Zoë Ann]
    invalid: [ada@example.com]
    source: openapi:api/services/administration/general/schemas/createUser.yaml
  - input: lastName
    valid: [O'Neil-Smith]
    invalid: [Byron+1]
    source: openapi:api/services/administration/general/schemas/createUser.yaml
  - input: role
    valid: [viewer]
    advised: [veiwer, auditor]
    source: openapi:api/services/administration/general/schemas/createUser.yaml
