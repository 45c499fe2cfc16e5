rows:
  - {path: oceanId, include: ocean-cluster-id}
