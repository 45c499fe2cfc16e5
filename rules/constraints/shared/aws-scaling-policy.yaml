# One scale-up or scale-down policy of an Elastigroup or an EMR cluster.
rows:
  - include: cloudwatch-alarm
  - source: spec
    each:
      - check: enum
        path: actionType
        values: [adjustment, percentageAdjustment, setMinTarget, setMaxTarget, updateCapacity]
      - {check: required, path: minTargetCapacity, when: {actionType: setMinTarget}}
      - {check: required, path: maxTargetCapacity, when: {actionType: setMaxTarget}}
      - {check: any_of, paths: [target, minimum, maximum], when: {actionType: updateCapacity}}
  - check: all_ignored
    paths: [adjustment, minTargetCapacity, maxTargetCapacity, target, minimum, maximum]
    when: {actionType: unset}
    rule: ignored-input
    source: provider
    note: The provider sends an action only with its {input:actionType}, so set that.
