rows:
  - {check: unique, path: "tags[].key", twins_collapse: true, source: docs, note: A repeated key stops every launch.}
  - source: cloud
    note: EC2 refuses the launch otherwise.
    each:
      - {check: max_items, path: tags, max: 50}
      - {check: max_length, path: "tags[].key", max: 128}
      - {check: max_length, path: "tags[].value", max: 256}
