rows:
  - {check: range, min: 0, source: spec, each: [{path: minSize}, {path: desiredCapacity}, {path: maxSize}]}
