resource:
  name: capacity
  privacyLevel: public
  registeredUsers: [{userEmail: ada@example.com, subscriptionTypes: [email]}]
  computePolicyConfig: {shouldIncludeAllResources: true, events: [{event: Maximum capacity reached, eventType: WARN}]}
variants:
  - {computePolicyConfig.shouldIncludeAllResources: false, computePolicyConfig.resourceIds: [sig-74267bfd]}
boundaries:
  - input: privacyLevel
    valid: [public, private]
    invalid: [privat]
    source: openapi:api/services/notificationCenter/schemas/createRequest.yaml
  - input: subscriptions[].subscriptionType
    valid: [email, webhook, slack, sns]
    invalid: [web, aws-sns, email-json, http, https, webhok]
    source: openapi:api/services/notificationCenter/schemas/subscription.yaml
  - input: subscriptions[].endpoint
    valid: [{$repeat: a, times: 500}]
    invalid: [{$repeat: a, times: 501}]
    source: openapi:api/services/notificationCenter/schemas/subscription.yaml
  - input: subscriptions[].endpoint
    with: {"subscriptions[].subscriptionType": email}
    valid: [ops@example.com]
    advised: [ops]
    source: openapi:api/services/notificationCenter/schemas/subscription.yaml
  - input: subscriptions[].endpoint
    with: {"subscriptions[].subscriptionType": webhook}
    valid: ["https://example.com/hook"]
    advised: [example.com/hook]
    source: openapi:api/services/notificationCenter/schemas/subscription.yaml
  - input: registeredUsers[].subscriptionTypes[]
    valid: [email, console]
    invalid: [webhook, slack, sns, emial]
    source: openapi:api/services/notificationCenter/schemas/registeredUser.yaml
  - input: registeredUsers[].userEmail
    valid: [user@example.com]
    invalid: [user]
    source: openapi:api/services/notificationCenter/schemas/registeredUser.yaml
  - input: computePolicyConfig.shouldIncludeAllResources
    valid: [true]
    advised: [false, null]
    source: openapi:api/services/notificationCenter/schemas/computePolicyConfig.yaml
  - input: computePolicyConfig.shouldIncludeAllResources
    with: {computePolicyConfig.resourceIds: [sig-74267bfd]}
    valid: [false]
    invalid: [true]
    source: openapi:api/services/notificationCenter/schemas/computePolicyConfig.yaml
  - input: computePolicyConfig.resourceIds
    with: {computePolicyConfig.shouldIncludeAllResources: false, computePolicyConfig.dynamicRules: [{filterConditions: [{identifier: tag}]}]}
    valid: [null]
    invalid: [[sig-74267bfd]]
    source: openapi:api/services/notificationCenter/schemas/computePolicyConfig.yaml
  - input: computePolicyConfig.events[].eventType
    valid: [INFO, WARN, ERROR]
    invalid: [WARNING, EROR]
    source: openapi:api/services/notificationCenter/schemas/computePolicyConfig.yaml
  - input: computePolicyConfig.dynamicRules[].filterConditions[].identifier
    with: {computePolicyConfig.shouldIncludeAllResources: false}
    valid: [resource_name, resource_id, region, image, tag, load_balancer, availability_zones, security_groups]
    invalid: [availability_zone]
    source: openapi:api/services/notificationCenter/schemas/computePolicyConfig.yaml
  - input: computePolicyConfig.dynamicRules[].filterConditions[].operator
    with: {computePolicyConfig.shouldIncludeAllResources: false}
    valid: [equals, not_equals, contains, not_contains, start_with, end_with]
    invalid: [starts_with]
    source: openapi:api/services/notificationCenter/schemas/computePolicyConfig.yaml
