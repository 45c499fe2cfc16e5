# An EBS volume on a type that has no dynamicIops.
rows:
  - check: required
    path: iops
    when: {volumeType: [io1, io2, io2a]}
    source: cloud
    note: EC2 launches no io1 or io2 volume without it.
