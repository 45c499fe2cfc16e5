id: no-direct-user-policies
category: security
severity: low
summary: People should get their permissions through groups.
why: Grants made to one person are missed in reviews, and stay when that person changes teams.
fix: Attach the policy to a user group, and list that in {input:userGroupIds}.
levels: {essential: disabled, recommended: disabled, strict: advisory}
controls:
  NIST 800-53 r5: [AC-2, AC-3]
  ISO 27001:2022: [A.5.18]
  SOC 2: [CC6.3]
checks:
  - check: forbidden
    types: [organization/user]
    path: policies
    message: "{path} grants permissions to one person. Attach them to a group, and list it in {input:userGroupIds}."
examples:
  - type: organization/user
    fails: {policies: [{policyId: pol-12345678}]}
    path: policies
    passes: {userGroupIds: [ugr-12345678]}
