id: invalid-format
category: validity
severity: high
summary: Text must be in the format that its input takes.
why: >-
  Ids, names, schedules and durations are plain text in the provider. A malformed one fails at apply, or is stored and
  never works.
fix: Rewrite the value in the format that the message gives.
levels: mandatory
constraints: [format, matches, starts_with, max_length, keys_match, cron, time_window, disjoint_windows, not_empty]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {instanceTypes: [m5]}
    passes: {instanceTypes: [m5.large]}
