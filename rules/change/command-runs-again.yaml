id: command-runs-again
category: change
severity: high
summary: An update should not repeat a command that an earlier deploy left in the program.
why: The provider runs these inputs on every update. A new tag then pauses, recycles or deallocates a node again.
fix: Remove the command from the program.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: no_repeated_command
    types: [aws/elastigroup, aws/managedInstance, aws/ocean, index/statefulNodeAzure]
examples:
  - type: aws/managedInstance
    before: {name: a, managedInstanceAction: {type: recycle}}
    fails: {name: b, managedInstanceAction: {type: recycle}}
    path: managedInstanceAction
    message: this update runs that command
    passes: {name: b, managedInstanceAction: {type: pause}}
  - type: aws/elastigroup
    before: {name: a, statefulInstanceActions: [{statefulInstanceId: ssi-1, type: pause}]}
    fails: {name: b, statefulInstanceActions: [{statefulInstanceId: ssi-1, type: pause}]}
    path: statefulInstanceActions
    passes: {name: b}
  - type: aws/ocean
    before: {name: a, detachLoadBalancers: [{type: CLASSIC, name: web}]}
    fails: {name: b, detachLoadBalancers: [{type: CLASSIC, name: web}]}
    path: detachLoadBalancers
  - type: index/statefulNodeAzure
    before: {name: a, updateStates: [{state: pause}]}
    fails: {name: b, updateStates: [{state: pause}]}
    path: updateStates
