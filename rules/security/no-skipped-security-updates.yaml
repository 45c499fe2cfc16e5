id: no-skipped-security-updates
category: security
severity: medium
summary: EMR nodes on a custom image should install security updates at boot.
why: Without them, every node has the holes that were found since the image was built.
fix: Set {input:repoUpgradeOnBoot} to "SECURITY".
levels: {essential: disabled, recommended: advisory, strict: mandatory}
checks:
  - check: none_of
    types: [aws/mrScalar]
    path: repoUpgradeOnBoot
    values: [NONE]
    when: {customAmiId: set}
    message: '{path} is {value}, so nodes start without security updates. Set it to "SECURITY".'
examples:
  - type: aws/mrScalar
    fails: {customAmiId: ami-0a1b2c3d, repoUpgradeOnBoot: NONE}
    path: repoUpgradeOnBoot
    message: 'Set it to "SECURITY".'
    passes: {repoUpgradeOnBoot: NONE}
  - {type: aws/mrScalar, passes: {customAmiId: ami-0a1b2c3d, repoUpgradeOnBoot: SECURITY}}
