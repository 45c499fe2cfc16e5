id: no-inactive-notifications
category: governance
severity: low
summary: A notification policy should not be left switched off.
why: One that was silenced for a maintenance window is easily forgotten, and then hides failed launches.
fix: Set {input:isActive} to true, or remove the policy.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: equals
    types: [index/notificationCenter]
    path: isActive
    expected: true
    message: "{path} is {value}, so the policy sends nothing. Set it to true, or remove the policy."
examples:
  - {type: index/notificationCenter, fails: {isActive: false}, path: isActive, passes: {}}
