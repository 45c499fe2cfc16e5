id: roll-on-stateful-group
category: resilience
severity: medium
summary: A stateful Elastigroup should be recycled, not rolled.
why: >-
  A roll replaces instances with new ones, and is reported not to work on a group that keeps its disks or addresses. It
  is advice because Spot's own documents do not say so.
fix: >-
  Switch {input:shouldRoll} off, and recycle the instances with {input:statefulInstanceActions} or a statefulRecycle
  task.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - types: [aws/elastigroup]
    check: forbidden
    path: updatePolicy.shouldRoll
    message: "{path} is {value} on a stateful group, whose instances are recycled and not rolled. Set it to false."
    each:
      - when: {persistRootDevice: true}
      - when: {persistBlockDevices: true}
      - when: {persistPrivateIp: true}
  - types: [aws/elastigroup]
    check: forbidden
    at: scheduledTasks[]
    path: taskType
    when: {taskType: roll}
    unless: {isEnabled: false}
    message: '{path} is {value} on a stateful group. Use "statefulRecycle".'
    each:
      - when: {/persistRootDevice: true}
      - when: {/persistBlockDevices: true}
      - when: {/persistPrivateIp: true}
examples:
  - type: aws/elastigroup
    fails: {persistRootDevice: true, updatePolicy: {shouldRoll: true}}
    path: updatePolicy.shouldRoll
    passes: {updatePolicy: {shouldRoll: true}}
  - type: aws/elastigroup
    fails: {persistPrivateIp: true, scheduledTasks: [{taskType: roll}]}
    path: scheduledTasks[0].taskType
    passes: {persistPrivateIp: true, scheduledTasks: [{taskType: statefulRecycle}]}
