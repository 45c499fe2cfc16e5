resource: {name: Developers, userIds: [u-12345678]}
boundaries:
  - input: name
    valid: [ci deploy-1]
    invalid: [ci+deploy, ci=deploy, ci@example.com]
    source: openapi:api/services/administration/general/schemas/userGroup/createUserGroup.yaml
