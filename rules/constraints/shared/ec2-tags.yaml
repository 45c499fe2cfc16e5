rows:
  - {check: unique, path: "tags[].key", twins_collapse: true, source: docs, note: A repeated key stops every launch.}
  - source: cloud
    note: EC2 refuses the launch otherwise.
    each:
      - {check: max_items, path: tags, max: 50}
      - {check: max_length, path: "tags[].key", max: 128}
      - {check: max_length, path: "tags[].value", max: 256}
      - check: matches
        path: tags[].key
        pattern: "(?s)(?!aws:).*"
        expect: a key without the prefix "aws:", which AWS keeps to itself
        samples: {good: "team:aws:role", bad: "aws:cloudformation:stack-name"}
  - check: required
    path: tags[].key
    source: cloud
    note: EC2 takes no tag without a key.
    each:
      - when: {"tags[].value": set}
      - {when: {"tags[].value": unset}, rule: disputed-input}  # Spot may drop a tag that is wholly blank.
