# One EBS volume.
rows:
  - {check: enum, path: volumeType, values: [standard, gp2, gp3, io1, io2, st1, sc1, gp3a, io2a], source: spec}
  - {check: required, path: iops, when: {volumeType: [io1, io2]}, source: cloud, note: EC2 launches no io1 or io2 volume without it.}
  - check: equals
    path: encrypted
    expected: true
    omitted: judge
    when: {kmsKeyId: set}
    rule: disputed-input
    source: cloud
    note: A key alone encrypts nothing, and EC2 may refuse the launch.
