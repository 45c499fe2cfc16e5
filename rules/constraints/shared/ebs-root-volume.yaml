# An EBS volume under a name that is nearly always the root device's. Only the AMI could prove it.
rows:
  - rule: disputed-input
    each:
      - {check: forbidden, path: snapshotId, source: docs, note: EC2 takes only the AMI's own snapshot for the root device.}
      - check: none_of
        path: volumeType
        values: [st1, sc1]
        unless: {volumeSize: {below: 125}}  # Reported as too small.
        source: cloud
        message: '{path} is {value}, which cannot be the root device. Use "gp3".'
