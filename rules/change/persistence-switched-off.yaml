id: persistence-switched-off
category: change
severity: high
summary: An update should not stop a stateful node from keeping its disks or its address.
why: >-
  Nothing happens at once. At the next interruption or recycle, the new machine starts without them. A removed switch is
  sent as false.
fix: Set the switch to true again. If you mean it, copy the data off first.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: keeps_persistence
    types: [aws/elastigroup, aws/managedInstance, index/statefulNodeAzure]
examples:
  - type: index/statefulNodeAzure
    before: {shouldPersistDataDisks: true}
    fails: {shouldPersistDataDisks: false}
    path: shouldPersistDataDisks
    message: starts without the data on that disk
    passes: {shouldPersistDataDisks: true, shouldPersistOsDisk: true}
  - type: aws/elastigroup
    before: {persistRootDevice: true}
    fails: {}
    path: persistRootDevice
    undecided: {persistRootDevice: $unknown}
  - type: aws/managedInstance
    before: {persistPrivateIp: true}
    fails: {persistPrivateIp: false}
    path: persistPrivateIp
