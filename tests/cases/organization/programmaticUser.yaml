resource: {name: ci, accounts: [{accountId: act-75eb3ba3, accountRole: viewer}]}
boundaries:
  - input: name
    valid: [ci deploy-1]
    invalid: [ci+deploy, ci=deploy, ci@example.com]
    source: openapi:api/services/administration/general/schemas/createProgrammaticUser.yaml
  - input: accounts[].accountRole
    valid: [viewer, editor]
    invalid: [veiwer, editer]
    source: openapi:api/services/administration/general/schemas/createProgrammaticUser.yaml
