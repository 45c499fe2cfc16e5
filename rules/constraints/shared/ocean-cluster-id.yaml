# The id of a cluster, in an input that the provider requires. The including row gives the path.
rows:
  - {check: not_empty, source: spec, since: 0.2.0, note: "Give it the id {term:output} of the cluster."}
  - include: ocean-id-format
