# One label or taint. On AWS it only describes the nodes to the autoscaler, and Spot stores any text, so this is advice.
rows:
  - rule: disputed-input
    source: cloud
    since: 0.2.0
    note: No node can carry it, so no pod can match it.
    each:
      - {path: key, include: kubernetes-key, samples: {good: example.com/team, bad: cost center}}
      - {path: value, include: kubernetes-value, samples: {good: Batch_1.2, bad: data platform}}
      - {check: not_empty, path: key}
