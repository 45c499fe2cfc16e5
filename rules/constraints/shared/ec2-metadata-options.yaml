rows:
  - {check: one_of, path: httpTokens, values: [optional, required], source: spec}
  - {check: range, path: httpPutResponseHopLimit, min: 1, max: 64, source: spec, samples: {good: 64, bad: 65}}
