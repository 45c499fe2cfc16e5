rows:
  - {path: accountId, include: spot-account-id}
  - {check: format, path: expirationDate, format: timestamp, source: spec}
  - rule: disputed-input
    each:
      - {check: required, path: expirationDate, source: spec, note: "Spot's API asks for it, and the provider sends -1 in its place."}
      - {check: format, format: uuid, source: cloud, each: [{path: clientId}, {path: subscriptionId}]}
      - {check: format, format: uuid, source: cloud, path: tenantId, unless: {tenantId: {matches: '\.'}}}  # Azure also takes a domain.
      - check: matches
        path: clientSecret
        source: docs
        pattern: '(?is)(?![0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$).*'
        expect: the secret's value
        message: "{path} looks like the id of a client secret, with which Spot cannot sign in. Give {expect}."
        samples: {good: sample, bad: 0a1b2c3d-0a1b-4a1b-8a1b-0a1b2c3d4e5f}
