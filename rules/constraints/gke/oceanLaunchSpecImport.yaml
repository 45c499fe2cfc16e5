rows:
  - {path: oceanId, include: ocean-cluster-id}
  - {check: not_empty, path: nodePoolName, source: spec, since: 0.2.0}
