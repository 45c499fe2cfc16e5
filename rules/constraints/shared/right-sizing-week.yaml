# The block that holds weeklyRepetitionBases.
rows:
  - {check: single_item, path: weeklyRepetitionBases, source: provider}
  - at: weeklyRepetitionBases[]
    source: spec
    each:
      - {check: one_of, path: "intervalDays[]", values: [SUNDAY, MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY]}
      - check: matches
        pattern: '(?:[01]?[0-9]|2[0-4]):[0-5][0-9]'
        expect: a time of day, such as "14:30"
        rule: disputed-input
        samples: {good: "03:00", bad: 3pm}
        each: [{path: intervalHoursStartTime}, {path: intervalHoursEndTime}]
