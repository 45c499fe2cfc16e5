resource: {name: shop-prod}
boundaries:
  - input: name
    valid: [a, 2nd team, "123456789012-Z"]
    invalid: ["123456789012", "1-2_3"]
    source: openapi:api/services/administration/general/schemas/createAccount.yaml
