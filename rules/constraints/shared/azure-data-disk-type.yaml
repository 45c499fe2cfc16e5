# The including row gives the path.
rows:
  - check: enum
    values: [Standard_LRS, Premium_LRS, StandardSSD_LRS, StandardSSD_ZRS, Premium_ZRS, UltraSSD_LRS, PremiumV2_LRS]
    source: spec
