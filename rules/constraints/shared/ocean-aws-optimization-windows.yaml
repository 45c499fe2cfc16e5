rows:
  - {check: required, path: windows, when: {isEnabled: true}, source: spec}
  - at: windows[]
    source: spec
    each:
      - {check: cron, path: cronExpression}
      - check: matches
        path: duration
        pattern: '(?i)\d+(?:\.\d+)?[mhd]'
        expect: one number of minutes, hours or days, such as 90m, 5h or 2d
        samples: {good: 90m, bad: 1h30m}
      - {check: required, path: effects}
      - {check: enum, path: "effects[]", values: [ignorePdb, ignoreRestrictScaleDown]}
