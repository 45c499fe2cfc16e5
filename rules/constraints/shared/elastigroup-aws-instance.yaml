# What an Elastigroup and a stateful node have in common.
rows:
  - include: ec2-launch
  - include: ec2-product
  - include: aws-region
  - {at: metadataOptions, include: ec2-metadata-options}
  - check: matches
    path: tags[].key
    when: {metadataOptions.instanceMetadataTags: enabled}
    pattern: "[^ /]*"
    expect: a key without spaces or slashes, or disable metadataOptions.instanceMetadataTags
    source: cloud
    note: EC2 launches no instance that would serve such a key as metadata.
    samples: {good: cost-center, bad: kubernetes.io/cluster/shop}
  - check: matches
    path: tags[].key
    when: {metadataOptions.instanceMetadataTags: enabled}
    pattern: '(?s).*[ /].*|(?!(?:\.\.?|_index)\Z)[\w+=.,:@-]+'  # The row above reports spaces and slashes.
    expect: 'a key of letters, digits and "+-=.,_:@", other than ".", ".." and "_index"'
    source: cloud
    since: 0.2.0
    note: EC2 launches no instance that would serve another key as metadata.
    samples: {good: cost-center, bad: "team#1"}
  - check: enum
    source: spec
    each:
      - {path: metadataOptions.instanceMetadataTags, values: [enabled, disabled], refused: [true, false]}
      - {path: cpuCredits, values: [standard, unlimited]}
      - {path: placementTenancy, values: [default, dedicated, host]}
      - {path: blockDevicesMode, values: [reattach, onLaunch]}
      - {path: revertToSpot.performAt, values: [always, never, timeWindow]}
  - check: one_of
    path: minimumInstanceLifetime
    values: [1, 3, 6, 12, 24]
    unless: {minimumInstanceLifetime: 0}
    rule: disputed-input
    source: docs
    note: It is in hours.
  - {check: single_item, source: provider, each: [{path: resourceRequirements}, {path: resourceTagSpecifications}]}

  - at: resourceRequirements[]
    source: spec
    each:
      - check: ordered
        each:
          - paths: [requiredVcpuMinimum, requiredVcpuMaximum]
          - paths: [requiredMemoryMinimum, requiredMemoryMaximum]
          - paths: [requiredGpuMinimum, requiredGpuMaximum]
      - check: range
        rule: disputed-input
        note: Spot documents no more, though larger instances exist.
        each:
          - {path: requiredVcpuMaximum, max: 64}
          - {path: requiredMemoryMaximum, max: 512}
          - {path: requiredGpuMaximum, max: 16}

  - {check: format, path: "networkInterfaces[].deviceIndex", format: integer, source: provider}
  - {check: unique, path: "networkInterfaces[].deviceIndex", twins_collapse: true, source: cloud}
  - rule: disputed-input
    source: cloud
    when: {"networkInterfaces[].associatePublicIpAddress": true}
    note: EC2 gives a public address only to an instance with one interface, at index 0.
    each:
      - {check: equals, path: "networkInterfaces[].deviceIndex", expected: "0"}
      - check: max_items
        path: networkInterfaces
        max: 1
        samples:
          good: [{deviceIndex: "0", associatePublicIpAddress: true}]
          bad: [{deviceIndex: "0", associatePublicIpAddress: true}, {deviceIndex: "1"}]

  - at: integrationRoute53.domains[]
    source: spec
    each:
      - {check: enum, path: recordSetType, values: [a, cname]}
      - check: ignored
        each:
          - {path: "recordSets[].usePublicIp", when: {recordSetType: cname}, note: "A cname record takes {input:usePublicDns}."}
          - {path: "recordSets[].usePublicDns", when: {recordSetType: a}, note: "An a record takes {input:usePublicIp}."}
