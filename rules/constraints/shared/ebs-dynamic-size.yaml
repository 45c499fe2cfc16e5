# An EBS volume whose size may follow that of the instance.
rows:
  - {check: exclusive, paths: [volumeSize, dynamicVolumeSize], source: spec}
  - {check: range, at: dynamicVolumeSize, min: 0, source: spec, each: [{path: baseSize}, {path: sizePerResourceUnit}]}
