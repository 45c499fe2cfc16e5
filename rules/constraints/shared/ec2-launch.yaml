# What every type that launches its own EC2 instances has.
rows:
  - include: ec2-tags
  - {check: user_data_size, path: userData, rule: invalid-format, source: cloud}
  - check: matches
    path: iamInstanceProfile
    source: provider
    each:
      - pattern: "(?s)(?!arn:).*|arn:[^:]*:iam::[^:]*:instance-profile.*"
        expect: the name or ARN of an instance profile, not that of its role
        samples: {good: "arn:aws:iam::123456789012:instance-profile/nodes", bad: "arn:aws:iam::123456789012:role/nodes"}
      - pattern: "(?s)(?!arn:aws-).*"
        expect: the profile's name
        rule: disputed-input
        note: The provider takes a GovCloud or China ARN for a name.
        samples: {good: nodes, bad: "arn:aws-us-gov:iam::123456789012:instance-profile/nodes"}
  - {path: imageId, include: ec2-image}
  - check: matches
    path: subnetIds[]
    rule: disputed-input
    source: cloud
    pattern: "(?:subnet-[^, ]+)?"
    expect: the id of one subnet, which starts with subnet-
    samples: {good: subnet-0a1b2c3d, bad: "subnet-0a1b2c3d,subnet-0a1b2c3e"}
