# One data disk.
rows:
  - {check: range, path: lun, max: 63, source: cloud}
  - {check: range, path: sizeGb, max: 65536, source: cloud}
  - check: none_of
    path: sizeGb
    values: [0]
    rule: ignored-input
    source: provider
    message: "{path} is 0, which the provider drops. Give the size of the disk, which Spot needs."
  - {check: range, path: sizeGb, max: 1023, rule: disputed-input, source: spec, note: "Azure allows more, but Spot's API spec does not."}
