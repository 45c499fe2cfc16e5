id: log-export-required
category: governance
severity: low
summary: Groups and clusters must export their logs.
why: >-
  Spot's log is the only record of why instances were launched, replaced or refused, and an EMR cluster's logs end with
  the cluster. An export keeps them under your own retention rules.
fix: Create a data integration and name its id under {input:logging.export}. On EMR, set {input:logUri}.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
controls:
  NIST 800-53 r5: [AU-2, AU-12]
  PCI DSS 4.0: [10.2.1]
  ISO 27001:2022: [A.8.15]
checks:
  - check: required
    message: "{path} is {value}, so the logs stay only with Spot. Name a data integration there."
    each:
      - {types: [aws/elastigroup, aws/ocean, ecs/ocean], path: logging.export.s3s}
      - {types: [azure/oceanNp], path: logging.export.azureBlobs}
      - types: [aws/mrScalar]
        path: logUri
        when: {strategy: new}
        message: "{path} is not set, so the logs end with the cluster. Set it to an S3 path."
examples:
  - type: aws/ocean
    fails: {}
    path: logging.export.s3s
    message: Name a data integration there.
    passes: {logging: {export: {s3s: [{id: di-12345678}]}}}
  - type: azure/oceanNp
    fails: {logging: {export: {}}}
    path: logging.export.azureBlobs
    passes: {logging: {export: {azureBlobs: [{id: $unknown}]}}}
  - {type: aws/mrScalar, fails: {strategy: new}, path: logUri, passes: {strategy: wrap}}
  - {type: aws/elastigroup, fails: {}, path: logging.export.s3s}
  - {type: ecs/ocean, fails: {}, path: logging.export.s3s}
  - {type: aws/mrScalar, passes: {strategy: new, logUri: "s3://shop-logs/emr/"}}
