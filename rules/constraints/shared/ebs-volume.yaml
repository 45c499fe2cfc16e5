# One EBS volume. Spot stores nearly any values, and EC2 judges them at each launch.
rows:
  - {check: enum, path: volumeType, values: [standard, gp2, gp3, gp3a, io1, io2, io2a, st1, sc1], source: cloud}
  - check: range
    source: cloud
    note: EC2 launches no volume of this type beyond that.
    each:
      - path: volumeSize
        each:
          - {max: 1024, when: {volumeType: standard}}
          - {max: 16384, when: {volumeType: gp2}}
          - {min: 4, max: 16384, when: {volumeType: io1}}
          - {min: 4, max: 65536, when: {volumeType: [io2, io2a]}}
          - {min: 125, max: 16384, when: {volumeType: [st1, sc1]}}
          - {max: 65536, note: No EBS volume has another size.}
      - path: iops
        each:
          - {min: 100, max: 64000, when: {volumeType: io1}}
          - {min: 100, max: 256000, when: {volumeType: [io2, io2a]}}
          - {max: 80000, when: {volumeType: [gp3, gp3a]}}
          - {max: 256000, note: No EBS volume takes another number.}
          - {min: 3000, when: {volumeType: gp3}, rule: disputed-input, note: "Spot stores less, but gp3 starts there."}
      - path: throughput
        each:
          - {min: 125, max: 2000}
          - {max: 1000, rule: disputed-input, source: spec, note: "EC2 takes up to 2000, but Spot documents no more."}
          - max: 750
            when: {volumeType: gp3, iops: unset}
            rule: disputed-input
            note: The default of 3000 IOPS carries no more, so give 4 IOPS for each MiB/s.
  - check: max_ratio
    rule: value-out-of-range
    source: cloud
    note: EC2 refuses the launch otherwise.
    each:
      - {path: iops, per: volumeSize, ratio: 50, when: {volumeType: io1}}
      - {path: iops, per: volumeSize, ratio: 1000, when: {volumeType: io2}}
      - {path: iops, per: volumeSize, ratio: 500, free: 3000, when: {volumeType: gp3}}
      - {path: throughput, per: iops, ratio: 0.25, free: 750, when: {volumeType: gp3}}
  - check: forbidden
    path: throughput
    when: {volumeType: [standard, gp2, io1, io2, st1, sc1]}
    source: cloud
    message: "{path} is {value}, but only a gp3 volume takes a throughput. Remove it, or set {input:volumeType} to gp3."
  - check: ignored
    path: iops
    when: {volumeType: [standard, gp2, st1, sc1]}
    source: cloud
    note: This volume type has no provisioned IOPS, and EC2 may refuse the launch. Remove it, or use gp3.
  - check: equals
    path: encrypted
    expected: true
    omitted: judge
    when: {kmsKeyId: set}
    rule: disputed-input
    source: cloud
    note: A key alone encrypts nothing, and EC2 may refuse the launch.
