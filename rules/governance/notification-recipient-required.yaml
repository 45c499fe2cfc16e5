id: notification-recipient-required
category: governance
severity: medium
summary: A notification policy should name someone to notify.
why: With no user and no subscription it looks like monitoring, and tells nobody.
fix: Add an item to {input:registeredUsers} or subscriptions.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
checks:
  - check: any_of
    types: [index/notificationCenter]
    paths: [registeredUsers, subscriptions]
    message: Neither {input:registeredUsers} nor subscriptions has an item, so the policy names no recipient. Add one.
examples:
  - type: index/notificationCenter
    fails: {subscriptions: []}
    path: registeredUsers
    message: Add one.
    passes: {registeredUsers: [{userEmail: ops@example.com}]}
  - {type: index/notificationCenter, passes: {subscriptions: [{subscriptionType: email, endpoint: ops@example.com}]}}
