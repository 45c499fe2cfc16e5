id: missing-delete-settings
category: validity
severity: medium
summary: An Azure stateful node needs its deletes block, or it cannot be destroyed.
why: >-
  The node is created without it, but the provider then fails every destroy and every replacement. It reads the block
  from the saved state, so the block must be applied before the node is removed.
fix: Add one item to deletes, and apply it.
levels: {essential: advisory, recommended: advisory, strict: mandatory}
checks:
  - types: [index/statefulNodeAzure]
    check: required
    path: deletes
    message: >-
      {path} is {value}, so the node cannot be destroyed or replaced. Add an item, such as {{input:shouldTerminateVm}:
      true}.
examples:
  - type: index/statefulNodeAzure
    fails: {os: Linux}
    path: deletes
    message: Add an item
    passes: {os: Linux, deletes: [{shouldTerminateVm: true}]}
  - {type: index/statefulNodeAzure, fails: {deletes: []}, path: deletes, undecided: {deletes: $unknown}}
