# One EBS volume of an EMR instance group.
rows:
  - {check: enum, path: volumeType, values: [standard, gp2, gp3, io1, st1, sc1], source: cloud}
  - {check: required, path: iops, when: {volumeType: io1}, source: cloud, note: EC2 launches no io1 volume without it.}
  - {check: range, path: sizeInGb, min: 1, source: cloud}
