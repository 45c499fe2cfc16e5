rows:
  - include: aks-node-pool
  - {path: oceanId, include: ocean-cluster-id}
