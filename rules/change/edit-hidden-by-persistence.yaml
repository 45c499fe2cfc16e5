id: edit-hidden-by-persistence
category: change
severity: medium
summary: An update should not edit what a stateful node takes from its persistent disk or network.
why: >-
  Such a node starts from the disk and interfaces that it already has, so it never gets the new image, login, script or
  interface.
fix: >-
  Undo the edit, or make a new node. To get a new image at the cost of the old root disk, switch its persistence off,
  recycle the node, and switch it on again.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: not_hidden_by_persistence
    types: [aws/elastigroup, aws/managedInstance, index/statefulNodeAzure]
examples:
  - type: aws/managedInstance
    before: {persistRootDevice: true, imageId: ami-1}
    fails: {persistRootDevice: true, imageId: ami-2}
    path: imageId
    passes: {persistRootDevice: false, imageId: ami-2}
  - type: aws/elastigroup
    before: {persistRootDevice: true, imageId: ami-1}
    fails: {persistRootDevice: true, imageId: ami-2}
    path: imageId
  - type: index/statefulNodeAzure
    before: {shouldPersistOsDisk: true, login: {userName: ada}}
    fails: {shouldPersistOsDisk: true, login: {userName: grace}}
    path: login
  - type: index/statefulNodeAzure
    before: {shouldPersistNetwork: true, network: {networkInterfaces: [{subnetName: a}]}}
    fails: {shouldPersistNetwork: true, network: {networkInterfaces: [{subnetName: b}]}}
    path: network.networkInterfaces
