id: healing-suspended
category: resilience
severity: medium
summary: A group's healing and preventive replacement should not be suspended.
why: A suspension has no expiry. While it lasts, unhealthy instances stay, or are not replaced ahead of an interruption.
fix: Remove the suspension once the maintenance is over.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: none_of
    types: [aws/suspension]
    path: suspensions[].name
    values: [AUTO_HEALING, PREVENTIVE_REPLACEMENT]
    message: '{path} is {value}, which stops that protection for as long as this resource exists. Remove it.'
examples:
  - type: aws/suspension
    fails: {suspensions: [{name: AUTO_HEALING}]}
    path: suspensions[0].name
    passes: {suspensions: [{name: SCHEDULING}]}
