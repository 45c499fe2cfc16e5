resource:
  name: ocean readers
  policyContents: [{statements: [{effect: ALLOW, actions: ["ocean:describe*"], resources: ["*"]}]}]
boundaries:
  - input: name
    valid: [ci deploy-1]
    invalid: [ci+deploy, ci=deploy, ci@example.com]
    source: openapi:api/services/administration/general/schemas/createAccessPolicy.yaml
  - input: policyContents[].statements[].effect
    valid: [ALLOW, DENY]
    invalid: [ALOW, DENNY]
    source: openapi:api/services/administration/general/schemas/createAccessPolicy-example1.yaml
  - input: policyContents[].statements[].actions[]
    valid: ["elastigroup:update", "elastigroup:*", "*:describe*", "*"]
    invalid: [createCluster, "ocean:", "ocean: roll"]
    source: help:src/docs/administration/policies/README.md
