# What a GKE cluster and a launch spec have under the same names.
rows:
  - include: roll-without-config
  - {check: single_item, path: strategies, source: provider}
  - source: spec
    each:
      - check: enum
        path: rootVolumeType
        values: [pd-standard, pd-balanced, pd-ssd, pd-extreme, hyperdisk-balanced, hyperdisk-balanced-high-availability]
        refused: [local-ssd, gp2, gp3]
      - {check: enum, path: "strategies[].scalingOrientation", values: [cost, availability, balanced]}
      - {check: range, path: updatePolicy.rollConfig.batchSizePercentage, min: 0, max: 100}
  - at: filters
    source: spec
    each:
      - {check: range, min: 0, each: [{path: minVcpu}, {path: maxVcpu, min: 1}, {path: minMemoryGib}, {path: maxMemoryGib}]}
      - {check: ordered, paths: [minVcpu, maxVcpu], unless: {maxVcpu: {below: 1}}}
      - {check: ordered, paths: [minMemoryGib, maxMemoryGib], unless: {maxMemoryGib: {below: 0}}}
      - {check: known_family, path: "includeFamilies[]", source: cloud, since: 0.2.0, samples: {good: n2d, bad: n3}}
