rows:
  - source: spec
    each:
      - {check: any_of, paths: [prometheus, datadog, newRelic, cloudWatch, jenkins], rule: disputed-input}
      - {check: starts_with, path: cloudWatch.iamArn, prefixes: "arn:"}
