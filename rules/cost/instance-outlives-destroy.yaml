id: instance-outlives-destroy
category: cost
severity: medium
summary: Destroying a stateful node should end its instance.
why: >-
  Otherwise the instance runs on and is billed, with neither your code nor Spot looking after it. On AWS that follows
  from delete settings that omit the flag. Handing an Azure VM back as on-demand is taken as meant.
fix: Set {input:shouldTerminateInstance} or {input:shouldTerminateVm} to true in deletes.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - at: deletes[]
    each:
      - check: explicit
        types: [aws/managedInstance]
        path: shouldTerminateInstance
        message: '{path} is not set, so it is sent as false and the instance runs on after a destroy. Set it to true.'
      - check: equals
        types: [index/statefulNodeAzure]
        path: shouldTerminateVm
        expected: true
        unless: {shouldRevertToOd: true}
        message: '{path} is {value}, so the VM runs on after a destroy. Set it to true.'
examples:
  - type: aws/managedInstance
    fails: {deletes: [{shouldDeleteVolumes: false}]}
    path: deletes[0].shouldTerminateInstance
    passes: {deletes: [{shouldDeleteVolumes: false, shouldTerminateInstance: false}]}
  - type: index/statefulNodeAzure
    fails: {deletes: [{shouldTerminateVm: false}]}
    path: deletes[0].shouldTerminateVm
    passes: {deletes: [{shouldTerminateVm: false, shouldRevertToOd: true}]}
