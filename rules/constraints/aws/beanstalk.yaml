rows:
  - check: any_of
    paths: [beanstalkEnvironmentName, beanstalkEnvironmentId]
    source: provider
    note: The group is imported from that environment.
  - {check: required, path: region, source: spec, since: 0.2.0}  # The provider lets an empty text through.
  - include: aws-region
  - include: ec2-product
  - {check: ordered, paths: [minSize, desiredCapacity, maxSize], source: spec}
  - {path: "instanceTypesSpots[]", include: ec2-instance-type}
  - {check: one_of, path: maintenance, values: [START, END, STATUS], exact: true, source: provider}
  - {at: "scheduledTasks[]", include: elastigroup-aws-task}
  - include: beanstalk-updates
  - at: deploymentPreferences
    source: provider
    each:
      - {check: enum, path: "strategies[].action", values: [REPLACE_SERVER, RESTART_SERVER], source: spec}
      - {check: single_item, path: strategies}
      - {check: required, path: strategies, rule: provider-crash, note: The provider crashes at apply without one item.}
