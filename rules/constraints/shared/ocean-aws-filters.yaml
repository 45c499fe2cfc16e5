rows:
  - check: enum
    source: spec
    each:
      - path: categories[]
        values: [Accelerated_computing, Compute_optimized, General_purpose, Memory_optimized, Storage_optimized]
      - {path: "diskTypes[]", values: [NVMe, EBS, SSD, HDD]}
      - {path: "hypervisors[]", values: [nitro, xen]}
      - {path: "rootDeviceTypes[]", values: [ebs, instance-store]}
      - {path: "virtualizationTypes[]", values: [hvm, paravirtual]}
  - {check: boolean_text, path: isEnaSupported, rule: ignored-input, source: provider}
  - check: range
    source: spec
    each:
      - {min: 1, each: [{path: maxVcpu}, {path: maxNetworkPerformance}]}
      - min: 0
        each:
          - path: minVcpu
          - path: minMemoryGib
          - path: maxMemoryGib
          - path: minGpu
          - path: maxGpu
          - path: minEnis
          - path: minNetworkPerformance
  - check: ordered
    source: spec
    note: No instance type can match.
    each:
      - paths: [minVcpu, maxVcpu]
      - paths: [minMemoryGib, maxMemoryGib]
      - paths: [minGpu, maxGpu]
      - paths: [minNetworkPerformance, maxNetworkPerformance]
  - {check: known_family, path: "includeFamilies[]", source: cloud, since: 0.2.0, samples: {good: C5*, bad: c5.large}}
