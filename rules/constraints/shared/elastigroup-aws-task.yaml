# One scheduled task of an Elastigroup or a Beanstalk group. Its numbers are held in text.
rows:
  - include: aws-task-timing
  - source: spec
    each:
      - check: enum
        path: taskType
        values: [backup_ami, scale, scaleUp, percentageScaleUp, scaleDown, percentageScaleDown, roll, clusterRoll,
                 statefulRecycle, statefulUpdateCapacity]
      - {check: cron, path: cronExpression}
      - {check: range, path: batchSizePercentage, min: 0, max: 100, rule: disputed-input}
      - {check: required, path: batchSizePercentage, when: {taskType: roll}}
      - when: {taskType: scale}
        each:
          - {check: any_of, paths: [scaleTargetCapacity, scaleMinCapacity, scaleMaxCapacity]}
          - {check: ordered, paths: [scaleMinCapacity, scaleTargetCapacity, scaleMaxCapacity]}
      - when: {taskType: statefulUpdateCapacity}
        each:
          - {check: any_of, paths: [targetCapacity, minCapacity, maxCapacity]}
          - {check: ordered, paths: [minCapacity, targetCapacity, maxCapacity]}
  - check: range
    min: 1
    rule: disputed-input
    source: docs
    each:
      - {path: adjustment, when: {taskType: [scaleUp, scaleDown]}}
      - {path: adjustmentPercentage, when: {taskType: [percentageScaleUp, percentageScaleDown]}}
  - check: format
    format: integer
    source: provider
    each:
      - path: batchSizePercentage
      - path: gracePeriod
      - when: {taskType: statefulUpdateCapacity}
        each: [{path: minCapacity}, {path: targetCapacity}, {path: maxCapacity}]
      - unless: {taskType: statefulUpdateCapacity}
        each:
          - path: scaleMinCapacity
          - path: scaleTargetCapacity
          - path: scaleMaxCapacity
          - path: adjustment
          - path: adjustmentPercentage
  - check: all_ignored
    rule: ignored-input
    source: provider
    each:
      - paths: [targetCapacity, minCapacity, maxCapacity]
        unless: {taskType: statefulUpdateCapacity}
        note: Only statefulUpdateCapacity reads those names; scale reads {input:scaleTargetCapacity} and its siblings.
      - paths: [scaleTargetCapacity, scaleMinCapacity, scaleMaxCapacity, adjustment, adjustmentPercentage]
        when: {taskType: statefulUpdateCapacity}
        note: This task type reads {input:targetCapacity}, {input:minCapacity} and {input:maxCapacity}.
