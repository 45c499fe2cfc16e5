resource:
  name: shop
  region: us-west-2
  product: Linux/UNIX
  beanstalkEnvironmentName: shop-prod
  minSize: 1
  desiredCapacity: 2
  maxSize: 4
  instanceTypesSpots: [t3.medium, t3a.medium]
  deploymentPreferences:
    automaticRoll: true
    batchSizePercentage: 50
    gracePeriod: 90
    strategies: [{action: REPLACE_SERVER, shouldDrainInstances: true}]
  managedActions:
    platformUpdate: {performAt: timeWindow, timeWindow: "Mon:23:50-Tue:00:20", updateLevel: minorAndPatch}
  scheduledTasks: [{taskType: backup_ami, cronExpression: "0 3 * * *"}]
defaults:
  scheduledTasks[].isEnabled: true
variants:
  - {beanstalkEnvironmentName: null, beanstalkEnvironmentId: e-0a1b2c3d4e}
  - {deploymentPreferences: null, managedActions: null, scheduledTasks: null}
boundaries:
  - {input: beanstalkEnvironmentName, invalid: [null, ""], source: "provider:spotinst/resource_spotinst_elastigroup_aws_beanstalk.go"}
  - {input: region, invalid: [us-west-2a, ""], source: &docs "provider:docs/resources/elastigroup_aws_beanstalk.md"}
  - {input: product, valid: [Linux/UNIX, SUSE Linux, Windows], invalid: [Linux/UNX], source: *docs}
  - {input: "instanceTypesSpots[]", invalid: [t3], source: *docs}
  - input: maintenance
    valid: [START, END, STATUS]
    invalid: [start, PAUSE]
    source: &fields provider:spotinst/elastigroup_aws_beanstalk/fields_spotinst_elastigroup_aws_beanstalk.go

  # Capacity. The provider sends no negative one.
  - {input: minSize, valid: [0, 2], invalid: [3], source: &spec "openapi:api/services/elastigroup/aws/schemas/elastigroupCreate.yaml"}
  - {input: desiredCapacity, valid: [1, 4], invalid: [5], source: *spec}
  - {input: minSize, advised: [-5], source: *fields}
  - {input: desiredCapacity, advised: [-5], source: *fields}
  - {input: maxSize, advised: [-5], source: *fields}

  # Updates and schedules
  - {input: deploymentPreferences.batchSizePercentage, valid: [0, 100], advised: [-1, 101], source: *spec}
  - input: deploymentPreferences.strategies[].action
    valid: [REPLACE_SERVER, RESTART_SERVER]
    invalid: [REPLACE_SERVERS]
    source: openapi:api/services/elastigroup/aws/schemas/start-deployment.yaml
  - {input: managedActions.platformUpdate.performAt, valid: [timeWindow, never], invalid: [time_window], source: *docs}
  - {input: managedActions.platformUpdate.timeWindow, invalid: ["23:50-00:20"], source: *docs}
  - {input: managedActions.platformUpdate.updateLevel, valid: [minorAndPatch], invalid: [minor_and_patch], source: *docs}
  - {input: managedActions.platformUpdate.updateLevel, valid: [patch], source: *spec}
  - {input: "scheduledTasks[].taskType", invalid: [backupAmi], source: *spec}
