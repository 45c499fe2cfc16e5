resource:
  accountId: act-0a1b2c3d
  clientId: 0a1b2c3d-0a1b-4a1b-8a1b-0a1b2c3d4e5f
  clientSecret: made-up
  tenantId: 1a1b2c3d-0a1b-4a1b-8a1b-0a1b2c3d4e5f
  subscriptionId: 2a1b2c3d-0a1b-4a1b-8a1b-0a1b2c3d4e5f
  expirationDate: "2099-12-31T23:59:00.000Z"
defaults: {expirationDate: -1}
boundaries:
  - input: expirationDate
    valid: ["2099-12-31T23:59:00Z", "2099-12-31T23:59:00+02:00"]
    invalid: [31/12/2099, "2099-13-01T00:00:00Z", never]
    advised: [null, "-1"]
    source: &cred openapi:api/services/administration/general/schemas/setCloudCredentialsForAzure.yaml
  # Spot's own examples give ids that are no GUIDs.
  - input: clientId
    advised: ["111111111"]
    source: *cred
  - input: tenantId
    advised: ["1321e1e3123er23"]
    source: *cred
  - input: subscriptionId
    advised: ["234r3141131"]
    source: *cred
  - input: accountId
    valid: [act-123456]
    advised: [shop]
    source: provider:docs/resources/credentials_azure.md
