id: unknown-instance-size
category: validity
severity: medium
summary: An EC2 instance type or Azure VM size should be a size that its family has.
why: >-
  Families skip sizes: there is an m5.16xlarge, but no c5.16xlarge. Spot refuses a whole list for one such entry. It is
  advice because clouds add sizes.
fix: Use one of the family's sizes.
levels: advisory
constraints: [instance_size, azure_vm_size]
examples:
  - type: aws/ocean
    fails: {whitelists: [c5.large, c5.16xlarge]}
    path: whitelists[1]
    passes: {whitelists: [c5.large, c5.18xlarge, zz9.16xlarge]}
