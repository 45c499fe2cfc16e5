resource:
  accountId: act-75eb3ba3
  type: service_account
  projectId: shop-prod
  clientEmail: spot@shop-prod.iam.gserviceaccount.com
  privateKey: "-----BEGIN PRIVATE KEY-----"
boundaries:
  - input: type
    valid: [service_account]
    invalid: [service-account, authorized_user, external_account]
    source: openapi:api/services/administration/general/schemas/setCloudCredentialsForGCP.yaml
  - input: clientEmail
    valid: [test123@spot.io]
    invalid: [spot]
    source: openapi:api/services/administration/general/schemas/setCloudCredentialsForGCP.yaml
  - input: privateKey
    invalid: ['{"type": "service_account"}']
    advised: [key.json]
    source: openapi:api/services/administration/general/schemas/setCloudCredentialsForGCP.yaml
