rows:
  - {check: single_item, path: logging.export.s3s, source: provider}
  - check: starts_with
    path: logging.export.s3s[].id
    prefixes: di-
    source: spec
    note: It is the id of a Spot data integration, not the name of a bucket.
