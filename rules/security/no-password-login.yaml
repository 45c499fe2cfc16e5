id: no-password-login
category: security
severity: medium
summary: Linux VMs should not accept a password over SSH.
why: A password turns password authentication on. It can be guessed, and every VM of the group shares it.
fix: Replace {input:login.password} with {input:login.sshPublicKey}.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
controls:
  NIST 800-53 r5: [IA-2, IA-5]
  ISO 27001:2022: [A.8.5]
  SOC 2: [CC6.1]
yields_to: [conflicting-inputs]
checks:
  - check: forbidden
    types: [index/statefulNodeAzure, index/elastigroupAzureV3]
    path: login.password
    when: {os: Linux}
    message: "{path} is set on Linux, which turns on SSH login by password. Use {input:login.sshPublicKey} instead."
examples:
  - type: index/statefulNodeAzure
    fails: {os: Linux, login: {userName: ops, password: {$secret: Made-up-42}}}
    path: login.password
    message: Use login.sshPublicKey instead.
    passes: {os: Windows, login: {userName: ops, password: {$secret: Made-up-42}}}
  - {type: index/elastigroupAzureV3, passes: {os: Linux, login: {userName: ops, sshPublicKey: ssh-ed25519 AAAA}}}
  - type: index/elastigroupAzureV3
    fails: {os: Linux, login: {userName: ops, password: {$secret: Made-up-42}}}
    path: login.password
