# The including row gives the path.
rows:
  - check: matches
    pattern: '(?i)(?:standard|basic)_[\w-]{2,60}'
    expect: one VM size, such as "standard_d2s_v5"
    source: cloud
    samples: {good: Standard_E8-4ds_v5, bad: D2s_v5}
  - source: cloud
    since: 0.2.0
    each:
      - {check: known_family, samples: {good: standard_d4ads_v5, bad: standard_d4ads_v4}}
      - {check: azure_vm_size, samples: {good: standard_d4s_v5, bad: standard_d6s_v5}}
