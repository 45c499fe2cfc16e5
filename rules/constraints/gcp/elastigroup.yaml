rows:
  - include: gcp-elastigroup
  - {check: any_of, paths: [instanceTypesOndemand, instanceTypesPreemptibles, instanceTypesCustoms], source: docs}
  - {check: subset, path: "preferredAvailabilityZones[]", of: "availabilityZones[]", source: spec}
  - check: matches
    path: availabilityZones[]
    pattern: '(?:[a-z]{1,20}-){1,3}[a-z]{2,20}\d{1,3}-[a-z0-9]{1,10}'
    expect: a zone, such as "us-central1-a"
    source: cloud
    samples: {good: europe-west10-b, bad: europe-west1}
  - {check: enum, path: healthCheckType, values: [K8S_NODE, BACKEND_SERVICE, INSTANCE_STATE], refused: [EC2, ELB, TARGET_GROUP], source: spec}
  - at: scheduledTasks[]
    source: spec
    each:
      - {check: enum, path: taskType, values: [setCapacity], refused: [scale]}
      - {check: cron, path: cronExpression}
      - {check: ordered, paths: [minCapacity, targetCapacity, maxCapacity]}
      - {check: format, format: integer, source: provider, each: [{path: minCapacity}, {path: targetCapacity}, {path: maxCapacity}]}
