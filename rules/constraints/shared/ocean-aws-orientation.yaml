# Takes a path.
rows:
  - check: enum
    values: [costOriented, balanced, cheapest]
    refused: [availabilityOriented, equalAzDistribution]
    source: spec
