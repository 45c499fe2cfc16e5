# One data disk.
rows:
  - {check: range, path: lun, min: 0, max: 63, source: cloud}
  - {check: range, path: sizeGb, min: 1, max: 65536, source: cloud}
  - {check: range, path: sizeGb, max: 1023, rule: disputed-input, source: spec, note: "Azure allows more, but Spot's API spec does not."}
