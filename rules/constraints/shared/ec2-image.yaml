# Takes a path. Whether Spot resolves a parameter of Systems Manager is not known, so one never blocks.
rows:
  - check: matches
    source: cloud
    each:
      - pattern: '(?s)(?:ami-|resolve:ssm:|ssm:|/).+'
        expect: the id of an AMI, which starts with ami-
        samples: {good: ami-0a1b2c3d, bad: amazon-linux-2023}
      - pattern: 'ami-[0-9a-f]+|resolve:ssm:.+'
        expect: the id of an AMI, which is ami- and hexadecimal digits
        rule: disputed-input
        samples: {good: ami-0a1b2c3d, bad: ami-latest}
