rows:
  - {path: oceanId, include: ocean-cluster-id}
  - {check: required, path: oceanId, source: spec, since: 0.2.0}  # The provider's schema lets an empty text pass.
