id: unknown-machine-family
since: 0.2.0
category: validity
severity: medium
summary: A machine type should be of a family that its cloud has.
why: >-
  Families skip generations and letters: there is an m5zn but no m5z, and a Dadsv5 but no Dadsv4. Such a type never
  launches. It is advice because clouds add families.
fix: Correct the name. If the family is newer than this release, waive the finding.
levels: advisory
constraints: [known_family]
examples:
  - type: aws/ocean
    fails: {whitelists: [m5zn.large, m5z.large]}
    path: whitelists[1]
    passes: {whitelists: [m5zn.large, g4ad.xlarge]}
  - type: azure/oceanNp
    fails: {filters: {series: [Dads_v4]}}
    path: filters.series[0]
    passes: {filters: {series: [Dads v5, Bs, NC_A100_v4]}}
