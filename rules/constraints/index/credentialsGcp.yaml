rows:
  - {path: accountId, include: spot-account-id}
  - {check: enum, path: type, values: [service_account], refused: [authorized_user, external_account], source: spec}
  - {check: format, path: clientEmail, format: email, source: spec}
  - check: matches
    path: privateKey
    expect: the private_key field of the key file, in PEM
    source: spec
    each:
      - pattern: '(?s)(?!\s*\{).*'
        message: "{path} holds a whole JSON file. Give {expect}."
        samples: {good: text, bad: '{"type": "service_account"}'}
      - pattern: '(?s)(?=.*-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----).*'
        rule: disputed-input
        message: "{path} does not look like a private key. Give {expect}."
        samples: {good: "-----BEGIN PRIVATE KEY-----", bad: key.json}
