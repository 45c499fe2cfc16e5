resource: {groupId: sig-0a1b2c3d, suspensions: [{name: AUTO_SCALE}]}
boundaries:
  - input: groupId
    valid: [sig-1234567]
    invalid: [web, o-0a1b2c3d, ""]
    source: help:src/docs/administration/api/README.md
  - input: suspensions[].name
    valid: [AUTO_SCALE, AUTO_HEALING, OUT_OF_STRATEGY, PREVENTIVE_REPLACEMENT, REVERT_PREFERRED, SCHEDULING]
    invalid: [AUTOHEALING, SCHEDULNG]
    advised: [AZ_REBALANCE]
    source: openapi:api/services/elastigroup/aws/schemas/suspensions-request-body.yaml
