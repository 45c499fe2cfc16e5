# The block that holds revertToSpot and drainingTimeout.
rows:
  - source: spec
    each:
      - {check: enum, path: revertToSpot.performAt, values: [timeWindow, never, always]}
      - {check: required, path: optimizationWindows, when: {revertToSpot.performAt: timeWindow}, note: 'A {input:performAt} of "{input:timeWindow}" needs at least one window.'}
      - {check: time_window, path: "optimizationWindows[]"}
      - {check: range, path: availabilityVsCost, max: 100}
  - check: none_of
    path: drainingTimeout
    values: [0]
    rule: ignored-input
    source: provider
    message: "{path} is 0, which the provider drops, so 120 seconds apply. Use 1 for the shortest wait."
