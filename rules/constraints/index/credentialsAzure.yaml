rows:
  - {path: accountId, include: spot-account-id}
  - {check: format, path: expirationDate, format: timestamp, source: spec}
  - rule: disputed-input
    each:
      - {check: required, path: expirationDate, source: spec, note: "Spot's API asks for it, and the provider sends -1 in its place."}
      - {check: format, format: uuid, source: cloud, each: [{path: clientId}, {path: subscriptionId}]}
      - {check: format, format: uuid, source: cloud, path: tenantId, unless: {tenantId: {matches: '\.'}}}  # Azure also takes a domain.
