id: data-lost-on-destroy
category: resilience
severity: high
summary: Destroying or replacing a stateful node should leave a way back to its data.
why: >-
  A managed instance with no deletes block takes its volumes, snapshots and images with it. On Azure, an omitted time to
  live is sent as 0 and not as the documented 96 hours.
fix: Add a deletes block that keeps the volumes or snapshots. On Azure, set {input:diskTtlInHours}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [value-out-of-range]
checks:
  - check: required
    types: [aws/managedInstance]
    path: deletes
    message: >-
      {path} is {value}, so a destroy or replacement deletes the persistent volumes and their snapshots. Add one with
      {input:shouldTerminateInstance} true, and leave out what must be kept.
    each:
      - when: {persistBlockDevices: true}
      - when: {persistRootDevice: true}
  - check: range
    types: [index/statefulNodeAzure]
    at: deletes[]
    path: diskTtlInHours
    min: 1
    omitted: judge
    when: {diskShouldDeallocate: true}
    message: >-
      {path} is {value}, so a destroy deletes the persistent disks at once. Set it to the hours that you need to
      recover, such as 96.
    each:
      - when: {/shouldPersistOsDisk: true}
      - when: {/shouldPersistDataDisks: true}
examples:
  - type: aws/managedInstance
    fails: {persistBlockDevices: true}
    path: deletes
    passes: {persistBlockDevices: true, deletes: [{shouldTerminateInstance: true}]}
  - {type: aws/managedInstance, passes: {persistBlockDevices: false}}
  - type: index/statefulNodeAzure
    fails: {shouldPersistOsDisk: true, deletes: [{diskShouldDeallocate: true}]}
    path: deletes[0].diskTtlInHours
    passes: {shouldPersistOsDisk: true, deletes: [{diskShouldDeallocate: true, diskTtlInHours: 96}]}
