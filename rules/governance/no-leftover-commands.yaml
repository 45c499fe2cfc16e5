id: no-leftover-commands
category: governance
severity: medium
summary: One-off commands should be taken out of the program once they have run.
why: >-
  These inputs are actions, not settings. The provider skips them on create and repeats them on every later update, so
  a change of one tag can pause or recycle a node again. They are valid for one update, so no profile blocks them.
fix: Remove the input after the update that is meant to run it.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: forbidden
    message: "{path} is a command that is skipped on create and repeated on every update. Remove it once it has run."
    each:
      - {types: [aws/elastigroup], path: statefulInstanceActions}
      - {types: [aws/managedInstance], path: managedInstanceAction}
      - types: [aws/ocean]
        each: [{path: attachLoadBalancers}, {path: detachLoadBalancers}]
      - types: [index/statefulNodeAzure]
        each: [{path: updateStates}, {path: attachDataDisks}, {path: detachDataDisks}]
examples:
  - type: aws/managedInstance
    fails: {managedInstanceAction: {type: recycle}}
    path: managedInstanceAction
    passes: {}
  - type: index/statefulNodeAzure
    fails: {updateStates: [{state: pause}]}
    path: updateStates
    passes: {updateStates: []}
  - {type: aws/ocean, fails: {detachLoadBalancers: [{type: CLASSIC, name: web}]}, path: detachLoadBalancers}
  - type: aws/elastigroup
    fails: {statefulInstanceActions: [{statefulInstanceId: ssi-1a2b3c4d, type: pause}]}
    path: statefulInstanceActions
