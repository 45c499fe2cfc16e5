id: no-expired-credentials
category: security
severity: medium
summary: The Azure client secret that Spot uses should not have expired.
why: >-
  Once it has, Spot cannot replace evicted VMs. The result depends on the day of the run, so no profile makes it block
  the deployment that may be needed to recover.
fix: Create a new client secret, and update {input:clientSecret} and {input:expirationDate}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [invalid-format]
checks:
  - check: not_expired
    types: [index/credentialsAzure]
    path: expirationDate
    message: "{path} is {value}, which has passed, so Spot may be locked out. Give it a new client secret and its date."
examples:
  - type: index/credentialsAzure
    fails: {expirationDate: "2020-12-31T23:59:00.000Z"}
    path: expirationDate
    passes: {expirationDate: "2999-12-31T23:59:00.000Z"}
  - {type: index/credentialsAzure, passes: {expirationDate: "-1"}}
