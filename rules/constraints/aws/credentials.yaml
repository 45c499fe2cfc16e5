rows:
  # The provider requires both, but sends an empty text as it is.
  - {check: required, source: provider, since: 0.2.0, each: [{path: iamrole}, {path: accountId}]}
  - check: matches
    path: iamrole
    pattern: "(?s)arn:[^:]*:iam::[^:]*:role/.+"
    expect: the ARN of an IAM role, not its name
    source: spec
    samples: {good: "arn:aws:iam::123456789012:role/spot", bad: spot}
  - check: starts_with
    path: accountId
    prefixes: act-
    source: docs
    note: It is the id of the Spot account, not the number of the AWS one.
