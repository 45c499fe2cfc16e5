id: delete-refused
category: change
severity: high
summary: An Azure stateful node must be deployed with its deletes block before it is deleted.
why: The provider reads the block from the deployed state, and fails every delete and every replacement without it.
fix: Keep the node, add one item to {input:deletes} and deploy. Delete it in the next deploy.
levels: mandatory
since: 0.2.0
checks:
  - check: has_delete_options
    types: [index/statefulNodeAzure]
examples:
  - type: index/statefulNodeAzure
    action: delete
    fails: {os: Linux}
    path: deletes
    message: as it was deployed without deletes
    passes: {os: Linux, deletes: [{shouldTerminateVm: true}]}
  - type: index/statefulNodeAzure
    before: {os: Linux}
    action: replace
    fails: {os: Linux, deletes: [{shouldTerminateVm: true}]}
    path: deletes
  - {type: index/statefulNodeAzure, action: delete, retain_on_delete: true, passes: {os: Linux}}
