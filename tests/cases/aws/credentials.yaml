resource: {iamrole: "arn:aws:iam::123456789012:role/spot", accountId: act-0a1b2c3d}
boundaries:
  - input: iamrole
    valid: ["arn:aws:iam::123456789012:role/teams/spot", "arn:aws-us-gov:iam::123456789012:role/spot"]
    invalid: [spot, "arn:aws:iam::123456789012:user/spot", ""]
    source: openapi:api/services/administration/general/schemas/setCloudCredentialsForAWS.yaml
  - input: accountId
    valid: [act-1234567]
    invalid: ["123456789012", ""]
    source: help:src/docs/administration/api/README.md
