rows:
  - include: aks-node-pool
  - {check: not_empty, path: name, source: spec, since: 0.2.0}
  - {path: oceanId, include: ocean-cluster-id}
