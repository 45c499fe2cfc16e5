rows:
  - check: matches
    path: region
    pattern: '(?i)[a-z]{2,5}(?:-[a-z]{2,20}){1,3}-\d{1,2}'
    expect: a region such as us-west-2, without the letter of a zone
    source: cloud
    samples: {good: us-gov-west-1, bad: us-west-2a}
