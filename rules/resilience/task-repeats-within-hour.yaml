id: task-repeats-within-hour
category: resilience
severity: medium
summary: A scheduled roll, recycle or backup should not fire many times in one hour.
why: The first field of a cron expression is the minute, so "* 1 * * *" fires sixty times from 01:00 and not once.
fix: Write one minute in the first field, as in "0 1 * * *".
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [invalid-format]
checks:
  - check: at_most_hourly
    path: cronExpression
    each:
      - types: [aws/ocean, ecs/ocean, gke/oceanImport]
        at: scheduledTasks[].tasks[]
        when: {isEnabled: true}
      - {types: [azure/oceanNp], at: "scheduling.tasks[]", when: {isEnabled: true}}
      - types: [aws/elastigroup, aws/beanstalk, aws/managedInstance]
        at: scheduledTasks[]
        when: {isEnabled: true, taskType: [roll, clusterRoll, statefulRecycle, recycle, backup_ami]}
      - types: [index/elastigroupAzureV3, index/statefulNodeAzure]
        at: schedulingTasks[]
        when: {isEnabled: true, type: [deployment, recycle]}
examples:
  - type: azure/oceanNp
    fails: {scheduling: {tasks: [{isEnabled: true, cronExpression: "* 1 * * *"}]}}
    path: scheduling.tasks[0].cronExpression
    passes: {scheduling: {tasks: [{isEnabled: true, cronExpression: "0 1 * * *"}]}}
  - type: aws/elastigroup
    fails: {scheduledTasks: [{taskType: roll, cronExpression: "*/5 3 * * 0"}]}
    path: scheduledTasks[0].cronExpression
    passes: {scheduledTasks: [{taskType: scale, cronExpression: "* 3 * * 0"}]}
  - {type: aws/ocean, passes: {scheduledTasks: [{tasks: [{isEnabled: false, cronExpression: "* * * * *"}]}]}}
  - type: index/statefulNodeAzure
    fails: {schedulingTasks: [{isEnabled: true, type: recycle, cronExpression: "0-59 2 * * *"}]}
    path: schedulingTasks[0].cronExpression
  - type: aws/ocean
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "* 2 * * 6"}]}]}
    path: scheduledTasks[0].tasks[0].cronExpression
  - type: ecs/ocean
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "* 2 * * 6"}]}]}
    path: scheduledTasks[0].tasks[0].cronExpression
  - type: gke/oceanImport
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll, cronExpression: "* 2 * * 6"}]}]}
    path: scheduledTasks[0].tasks[0].cronExpression
  - type: aws/beanstalk
    fails: {scheduledTasks: [{taskType: roll, cronExpression: "* 2 * * 6"}]}
    path: scheduledTasks[0].cronExpression
  - type: aws/managedInstance
    fails: {scheduledTasks: [{taskType: recycle, cronExpression: "* 2 * * 6"}]}
    path: scheduledTasks[0].cronExpression
  - type: index/elastigroupAzureV3
    fails: {schedulingTasks: [{isEnabled: true, type: deployment, cronExpression: "* 2 * * 6"}]}
    path: schedulingTasks[0].cronExpression
