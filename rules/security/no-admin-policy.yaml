id: no-admin-policy
category: security
severity: high
summary: A Spot policy must not allow every action on every resource.
why: >-
  Its holders can change any group's user data, and so run code in every linked cloud account. "*" as the resource
  alone is normal, as create actions have no id.
fix: List the actions that the holders need.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  NIST 800-53 r5: [AC-2, AC-3, AC-6]
  PCI DSS 4.0: [7.2.1, 7.2.2]
  ISO 27001:2022: [A.5.15, A.8.2]
  SOC 2: [CC6.3]
checks:
  - check: none_of
    types: [organization/policy]
    at: policyContents[].statements[]
    path: actions[]
    values: ["*", "*:*"]
    when: {effect: ALLOW, "resources[]": ["*", "*:*"]}
    message: "{path} is {value} on every resource, which is full administration. List the actions that are needed."
examples:
  - type: organization/policy
    fails: {policyContents: [{statements: [{effect: allow, actions: ["ocean:roll", "*"], resources: ["*"]}]}]}
    path: policyContents[0].statements[0].actions[1]
    message: List the actions that are needed.
    passes: {policyContents: [{statements: [{effect: DENY, actions: ["*"], resources: ["*"]}]}]}
  - type: organization/policy
    passes:
      policyContents:
        - statements:
            - {effect: ALLOW, actions: ["*"], resources: [sig-12345678]}
            - {effect: ALLOW, actions: ["ocean:*"], resources: ["*"]}
  - type: organization/policy
    fails: {policyContents: [{statements: [{effect: ALLOW, resources: ["*:*"], actions: ["*:*"]}]}]}
    path: policyContents[0].statements[0].actions[0]
