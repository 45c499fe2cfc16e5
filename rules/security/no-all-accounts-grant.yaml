id: no-all-accounts-grant
category: security
severity: medium
summary: A policy should be granted on named accounts, not on all.
why: A "*" covers production too, and every account that is linked later, without anyone deciding so.
fix: List the ids of the accounts.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-2, AC-3, AC-6]
  PCI DSS 4.0: [7.2.1, 7.2.2]
  ISO 27001:2022: [A.5.15, A.8.2]
  SOC 2: [CC6.3]
checks:
  - check: none_of
    values: ["*"]
    message: "{path} is {value}, which grants the policy on every present and future account. List the account ids."
    each:
      - {types: [organization/user, organization/programmaticUser], path: "policies[].policyAccountIds[]"}
      - {types: [organization/userGroup], path: "policies[].accountIds[]"}
examples:
  - type: organization/programmaticUser
    fails: {policies: [{policyId: pol-12345678, policyAccountIds: ["*"]}]}
    path: policies[0].policyAccountIds[0]
    message: List the account ids.
    passes: {policies: [{policyId: pol-12345678, policyAccountIds: [act-12345678]}]}
  - type: organization/userGroup
    fails: {policies: [{policyId: pol-12345678, accountIds: ["*"]}]}
    path: policies[0].accountIds[0]
  - type: organization/user
    fails: {policies: [{policyId: pol-12345678, policyAccountIds: [act-12345678, "*"]}]}
    path: policies[0].policyAccountIds[1]
