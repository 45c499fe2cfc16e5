rows:
  - include: ocean-aws-launch-spec
  - {check: not_empty, path: name, source: spec, since: 0.2.0}
  - include: ocean-aws-node
  - include: aws-mapping-needs-ebs
  - {at: "blockDeviceMappings[].ebs", include: ebs-fixed-iops}
  - {path: securityGroupIds, include: ec2-security-groups}
  - {path: "securityGroupIds[]", include: ec2-security-group-id}
  - check: ignored
    source: spec
    note: A unit of no CPU and no memory holds nothing, so give it a {input:cpuPerUnit} or a {input:memoryPerUnit}.
    each:
      - at: autoscaleHeadrooms[]
        path: numOfUnits
        when: {numOfUnits: {above: 0}}
        unless: {cpuPerUnit: {above: 0}, memoryPerUnit: {above: 0}}
      - at: schedulingTasks[].taskHeadrooms[]
        path: numOfUnits
        when: {numOfUnits: {above: 0}}
        unless: {cpuPerUnit: {above: 0}, memoryPerUnit: {above: 0}}

  # Attributes only tell the autoscaler what the nodes will have, so Spot may take one that ECS would not.
  - rule: disputed-input
    source: cloud
    each:
      - {check: unique, path: "attributes[].key", twins_collapse: true, note: An instance has one value for each.}
      - {check: required, path: "attributes[].key", when: {"attributes[].value": set}, note: ECS takes no attribute without a name.}
      - {check: max_items, path: attributes, max: 10, note: ECS takes no more custom attributes on one instance.}
      - check: matches
        path: attributes[].key
        pattern: '[A-Za-z0-9_./\\-]{1,128}'
        expect: up to 128 letters, digits, hyphens, underscores, dots or slashes, as ECS takes no other
        samples: {good: example.com/stack, bad: my stack}
      - check: matches
        path: attributes[].value
        pattern: '(?! )[A-Za-z0-9_.@/\\: -]{1,128}(?<! )'
        expect: up to 128 letters, digits, inner spaces or any of - _ . @ / \ and colon, as ECS takes no other
        samples: {good: "blue: 2", bad: "blue,green"}
