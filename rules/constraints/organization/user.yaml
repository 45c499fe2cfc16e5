rows:
  - {check: format, path: email, format: email, source: spec}
  - {check: enum, path: role, values: [viewer, editor, admin], rule: disputed-input, source: docs}  # Spot publishes no list.
  - {include: organization-name, path: firstName, since: 0.2.0}
  - {include: organization-name, path: lastName, since: 0.2.0}
  - path: password
    rule: disputed-input
    source: docs
    note: Spot's console asks for that.
    each:
      - {check: character_classes, min: 4, samples: {good: Sample-1, bad: sample-1}}
      - {check: matches, pattern: "(?s).{8,}", expect: 8 characters or more, message: "{path} is too short. Use {expect}.", samples: {good: Sample-1, bad: Sam-1}}
