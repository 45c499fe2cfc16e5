rows:
  - {check: required, path: groupId, source: provider, since: 0.2.0}  # The provider lets an empty text through.
  - {check: starts_with, path: groupId, prefixes: sig-, source: docs, note: "It is the id {term:output} of an Elastigroup."}
  - check: enum
    path: suspensions[].name
    values: [AUTO_SCALE, AUTO_HEALING, OUT_OF_STRATEGY, PREVENTIVE_REPLACEMENT, REVERT_PREFERRED, SCHEDULING]
    source: spec
