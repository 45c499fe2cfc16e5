id: resources-outlive-destroy
category: cost
severity: low
summary: An Azure stateful node should say what happens to its disks, snapshots and addresses.
why: An omitted deallocation flag is sent as false, so the resource is kept and billed after the node is destroyed.
fix: Set each deallocation flag in deletes, to true with a time to live or to false.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: explicit
    types: [index/statefulNodeAzure]
    at: deletes[]
    when: {shouldTerminateVm: true}
    message: >-
      {path} is not set, so that resource is kept and billed after a destroy. Set it to true, or to false to keep it.
    each:
      - path: diskShouldDeallocate
      - path: snapshotShouldDeallocate
      - path: publicIpShouldDeallocate
        when: {"/network.networkInterfaces[].assignPublicIp": true}
examples:
  - type: index/statefulNodeAzure
    fails: {deletes: [{shouldTerminateVm: true, diskShouldDeallocate: true}]}
    path: deletes[0].snapshotShouldDeallocate
    passes: {deletes: [{shouldTerminateVm: true, diskShouldDeallocate: false, snapshotShouldDeallocate: true}]}
