rows:
  - include: aks-node-pool
  - {check: required, path: oceanId, source: spec, since: 0.2.0}  # The provider sends an empty text as it is.
  - {path: oceanId, include: ocean-cluster-id}
