id: elastigroup-without-spot
category: cost
severity: high
summary: An Elastigroup should not run wholly on-demand by accident.
why: >-
  An AWS Elastigroup with neither a spot share nor an on-demand count is sent with a share of 0, the opposite of Ocean's
  default. An on-demand count as large as the group leaves no spot either.
fix: Set {input:spotPercentage}. Write 0 if on-demand is meant.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [spot-percentage-bounds]
checks:
  - check: any_of
    types: [aws/elastigroup]
    paths: [spotPercentage, ondemandCount]
    message: '{path} is not set, so 0 is sent and every instance is on-demand. Set it, to 0 if that is meant.'
  - check: leaves_room_for_spot
    size: maxSize
    each:
      - {types: [aws/elastigroup, gcp/elastigroup, gke/elastigroup], path: ondemandCount}
      - {types: [index/elastigroupAzureV3], path: onDemandCount}
examples:
  - {type: aws/elastigroup, fails: {}, path: spotPercentage, passes: {spotPercentage: 0}}
  - type: aws/elastigroup
    fails: {ondemandCount: 3, maxSize: 3}
    path: ondemandCount
    passes: {ondemandCount: 0, maxSize: 3}
  - type: index/elastigroupAzureV3
    fails: {onDemandCount: 4, maxSize: 3}
    path: onDemandCount
    passes: {onDemandCount: 1, maxSize: 0}
  - {type: gcp/elastigroup, fails: {maxSize: 2, ondemandCount: 2}, path: ondemandCount}
  - {type: gke/elastigroup, fails: {maxSize: 2, ondemandCount: 2}, path: ondemandCount}
