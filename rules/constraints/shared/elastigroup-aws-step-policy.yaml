rows:
  - include: aws-scaling-policy
  - {check: required, path: adjustment, when: {actionType: [adjustment, percentageAdjustment]}, source: spec}
  - {check: enum, path: source, values: [cloudWatch, spectrum], source: docs}
  - {check: any_of, paths: [threshold, stepAdjustments], rule: disputed-input, source: docs}
  - check: exclusive
    source: spec
    note: Each step has its own threshold and action.
    each: [{paths: [stepAdjustments, threshold]}, {paths: [stepAdjustments, actionType]}]
  - at: stepAdjustments[].action
    source: spec
    each:
      - check: enum
        path: type
        values: [adjustment, percentageAdjustment, setMinTarget, setMaxTarget, updateCapacity]
      - {check: required, path: adjustment, when: {type: [adjustment, percentageAdjustment]}}
      - {check: required, path: minTargetCapacity, when: {type: setMinTarget}}
      - {check: required, path: maxTargetCapacity, when: {type: setMaxTarget}}
      - {check: any_of, paths: [target, minimum, maximum], when: {type: updateCapacity}}
