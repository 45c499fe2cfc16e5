id: no-wildcard-actions
category: security
severity: low
summary: A Spot policy should not allow every action of a service.
why: It includes deletion, and whatever actions Spot adds later. A wildcard after a verb, such as describe*, passes.
fix: List the actions that the holders need.
levels: {essential: disabled, recommended: disabled, strict: advisory}
controls:
  NIST 800-53 r5: [AC-2, AC-3, AC-6]
  PCI DSS 4.0: [7.2.1, 7.2.2]
  ISO 27001:2022: [A.5.15, A.8.2]
  SOC 2: [CC6.3]
yields_to: [no-admin-policy]
checks:
  - check: matches
    types: [organization/policy]
    at: policyContents[].statements[]
    path: actions[]
    pattern: (?s)(?!(?:[^:]*:)?\*$).*
    expect: the actions that are needed
    when: {effect: ALLOW}
    message: "{path} is {value}, which also allows deletion and any future action. List the actions that are needed."
examples:
  - type: organization/policy
    fails: {policyContents: [{statements: [{effect: ALLOW, actions: ["elastigroup:*"], resources: ["*"]}]}]}
    path: policyContents[0].statements[0].actions[0]
    passes: {policyContents: [{statements: [{effect: ALLOW, actions: ["elastigroup:describe*"], resources: ["*"]}]}]}
