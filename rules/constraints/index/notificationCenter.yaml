rows:
  - {check: enum, path: privacyLevel, values: [public, private], source: spec}
  - check: none_of
    source: spec
    path: privacyLevel
    values: [private]
    when: {subscriptions: set}
    rule: disputed-input
    message: '{path} is {value}, but Spot describes subscriptions only for "public" policies. Change it, or remove them.'
  - at: subscriptions[]
    source: spec
    each:
      - {check: enum, path: subscriptionType, values: [email, webhook, slack, sns], refused: [web, aws-sns, email-json, http, https]}
      - {check: max_length, path: endpoint, max: 500, since: 0.2.0}
      - check: format
        path: endpoint
        rule: disputed-input  # Spot gives no format for an endpoint.
        note: Or change {input:subscriptionType} to match it.
        each: [{format: email, when: {subscriptionType: email}}, {format: url, when: {subscriptionType: webhook}}]
  - at: registeredUsers[]
    source: spec
    each:
      - {check: enum, path: "subscriptionTypes[]", values: [email, console], refused: [webhook, slack, sns]}
      - {check: format, path: userEmail, format: email}
  - at: computePolicyConfig
    source: spec
    each:
      - {paths: [shouldIncludeAllResources, resourceIds, dynamicRules], each: [{check: exclusive}, {check: any_of, rule: disputed-input}]}
      - {check: enum, path: "events[].eventType", values: [INFO, WARN, ERROR], refused: [WARNING]}
      - at: dynamicRules[].filterConditions[]
        check: enum
        each:
          - {path: identifier, values: [resource_name, resource_id, region, image, tag, load_balancer, availability_zones, security_groups]}
          - {path: operator, values: [equals, not_equals, contains, not_contains, start_with, end_with]}
