# A check of a setting against `machines`, which the including row gives. It blocks only where nothing can launch.
rows:
  - {rule: incompatible-machine-type, every: true, source: cloud}
  - {rule: unusable-machine-type, source: cloud}
