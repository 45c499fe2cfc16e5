# A block of weekly windows with its switch.
rows:
  - {check: time_window, path: "timeWindows[]", source: spec}
  - {check: required, path: timeWindows, when: {isEnabled: true}, source: spec, note: "Spot needs at least one window while {input:isEnabled} is true."}
