rows:
  - {check: time_window, path: "timeWindows[]", source: docs}
  - {check: required, path: timeWindows, when: {isEnabled: true}, source: spec}
