id: delete-destroys-data
category: change
severity: critical
summary: A deploy should not delete persistent disks or a Spot account.
why: >-
  The deployed state decides what a delete takes with it, also in a replacement. Safer delete options that arrive in the
  same deploy come too late.
fix: >-
  Deploy delete options that keep the disks, and only then delete. If you mean it, accept it with a waiver that expires.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: delete_keeps_disks
    types: [aws/elastigroup, aws/managedInstance, index/statefulNodeAzure]
  - check: action_not_in
    types: [aws/account, index/account]
    path: name
    actions: [delete]
    message: This deploy deletes the Spot account {value}. Put it back in the program, unless you mean that.
examples:
  - type: aws/managedInstance
    action: delete
    fails: {persistBlockDevices: true}
    path: deletes
    message: deletes the managed instance and destroys its persistent disks
    passes: {persistBlockDevices: true, deletes: [{shouldTerminateInstance: true}]}
  - type: aws/managedInstance
    before: {persistRootDevice: true}
    action: replace
    fails: {persistRootDevice: true, deletes: [{shouldTerminateInstance: true}]}
    path: deletes
  - {type: aws/managedInstance, action: delete, retain_on_delete: true, passes: {persistBlockDevices: true}}
  - {type: aws/managedInstance, action: delete, passes: {persistBlockDevices: false}}
  - type: aws/elastigroup
    action: delete
    fails: {persistRootDevice: true, statefulDeallocation: {shouldDeleteVolumes: true}}
    path: statefulDeallocation
    passes: {persistRootDevice: true}
  - type: index/statefulNodeAzure
    action: delete
    fails: {shouldPersistOsDisk: true, deletes: [{diskShouldDeallocate: true}]}
    path: deletes
    passes: {shouldPersistOsDisk: true, deletes: [{shouldTerminateVm: true}]}
    undecided: {shouldPersistOsDisk: true, deletes: $unknown}
  - {type: aws/account, action: delete, fails: {name: shop}, path: name}
  - {type: index/account, action: delete, fails: {name: shop}, path: name}
