id: data-deletion-requested
category: resilience
severity: medium
summary: A stateful group or instance should keep its volumes or its snapshots when destroyed.
why: With both deleted, a mistaken destroy or replacement cannot be undone.
fix: Set {input:shouldDeleteSnapshots} or {input:shouldDeleteVolumes} to false.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: forbidden
    path: shouldDeleteSnapshots
    message: >-
      {path} is {value} and so is {input:shouldDeleteVolumes}, so a destroy leaves no copy of the data. Set one of them
      to false.
    each:
      - {types: [aws/elastigroup], at: statefulDeallocation, when: {shouldDeleteVolumes: true}}
      - {types: [aws/managedInstance], at: "deletes[]", when: {shouldDeleteVolumes: true}}
examples:
  - type: aws/elastigroup
    fails: {statefulDeallocation: {shouldDeleteVolumes: true, shouldDeleteSnapshots: true}}
    path: statefulDeallocation.shouldDeleteSnapshots
    passes: {statefulDeallocation: {shouldDeleteVolumes: true}}
  - type: aws/managedInstance
    fails: {deletes: [{shouldDeleteVolumes: true, shouldDeleteSnapshots: true}]}
    path: deletes[0].shouldDeleteSnapshots
