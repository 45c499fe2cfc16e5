resource:
  name: reports
  region: us-west-2
  strategy: new
  releaseLabel: emr-7.2.0
  availabilityZones: ["us-west-2a:subnet-0a1b2c3d"]
  provisioningTimeout: {timeout: 15, timeoutAction: terminateAndRetry}
  retries: 2
  masterInstanceTypes: [m5.xlarge]
  masterLifecycle: ON_DEMAND
  masterEbsBlockDevices: [{volumeType: gp2, sizeInGb: 30, volumesPerInstance: 1}]
  coreInstanceTypes: [m5.xlarge]
  coreLifecycle: ON_DEMAND
  coreMinSize: 1
  coreDesiredCapacity: 2
  coreMaxSize: 3
  coreEbsBlockDevices: [{volumeType: gp2, sizeInGb: 100, volumesPerInstance: 2}]
  taskInstanceTypes: [m5.xlarge, c5.2xlarge]
  taskLifecycle: SPOT
  taskMinSize: 1
  taskDesiredCapacity: 4
  taskMaxSize: 20
  taskEbsBlockDevices: [{volumeType: gp2, sizeInGb: 40, volumesPerInstance: 1}]
  instanceWeights: [{instanceType: m5.xlarge, weightedCapacity: 4}]
  coreScalingUpPolicies:
    - &policy
      policyName: pending
      namespace: AWS/ElasticMapReduce
      metricName: AppsPending
      statistic: average
      unit: count
      operator: gte
      threshold: 5
      period: 300
      actionType: adjustment
      adjustment: "1"
  coreScalingDownPolicies: [{<<: *policy}]
  taskScalingUpPolicies: [{<<: *policy}]
  taskScalingDownPolicies: [{<<: *policy}]
  terminationPolicies: [{statements: [{namespace: AWS/ElasticMapReduce, metricName: IsIdle, threshold: 1}]}]
  scheduledTasks:
    - {taskType: setCapacity, instanceGroupType: task, cron: "0 6 * * *", minCapacity: "1", desiredCapacity: "2", maxCapacity: "3"}
  tags: [{key: team, value: data}]
defaults:
  coreUnit: instance
  exposeClusterId: false
  masterTarget: 1
  scheduledTasks[].isEnabled: true
  taskEbsOptimized: false
  taskUnit: instance
  terminationPolicies[].statements[].evaluationPeriods: 1
  terminationPolicies[].statements[].operator: gte
  terminationPolicies[].statements[].period: 300
  terminationPolicies[].statements[].statistic: sum
  terminationPolicies[].statements[].unit: count
spot_defaults:
  openapi:api/services/elastigroup/aws/emr/schemas:
    masterLifecycle: unknown
    coreLifecycle: unknown
    taskLifecycle: unknown
variants:
  - &clone {strategy: clone, clusterId: j-0A1B2C3D, releaseLabel: null}
  - &wrap {strategy: wrap, clusterId: j-0A1B2C3D, releaseLabel: null, availabilityZones: null}
boundaries:
  - {input: region, invalid: [null, us-west-2a], source: "openapi:api/services/elastigroup/aws/emr/schemas/mrScaler.yaml"}
  - {input: "tags[].key", invalid: ["aws:team"], source: "awsdocs/amazon-ec2-user-guide:doc_source/Using_Tags.md"}

  # Where the cluster comes from
  - input: strategy
    invalid: [New, existing]
    source: provider:spotinst/mrscaler_aws_strategy/fields_spotinst_mrscaler_aws_strategy.go
  - {input: clusterId, with: *clone, invalid: [null], source: &strategy "openapi:api/services/elastigroup/aws/emr/schemas/strategy.yaml"}
  - {input: clusterId, with: *wrap, invalid: [null], source: *strategy}
  - {input: releaseLabel, advised: [null], source: *strategy}
  - {input: provisioningTimeout.timeoutAction, valid: [terminate, terminateAndRetry], invalid: [terminate_and_retry], source: *strategy}
  - {input: provisioningTimeout.timeout, valid: [15], advised: [14, -5], source: &docs "provider:docs/resources/mrscaler_aws.md"}
  - {input: availabilityZones, invalid: [null], source: &zones "openapi:api/services/elastigroup/aws/emr/schemas/compute/availabilityZone.yaml"}
  - {input: availabilityZones, with: *clone, invalid: [null], source: *zones}
  - {input: repoUpgradeOnBoot, with: {customAmiId: ami-0a1b2c3d}, valid: [SECURITY, NONE], invalid: [SECURTY], source: *docs}

  # Instance groups
  - {input: "masterInstanceTypes[]", invalid: [m5], source: &emr "boto/botocore:botocore/data/emr/2009-03-31/service-2.json"}
  - {input: "coreInstanceTypes[]", invalid: [m5], source: *emr}
  - {input: "taskInstanceTypes[]", invalid: [m5], source: *emr}
  - {input: "instanceWeights[].instanceType", invalid: [m5], source: *emr}
  - input: masterLifecycle
    valid: [SPOT, ON_DEMAND]
    invalid: [ONDEMAND]
    source: &lifecycle openapi:api/services/elastigroup/aws/emr/schemas/compute/group-commons/lifecycle.yaml
  - {input: coreLifecycle, valid: [SPOT, ON_DEMAND], invalid: [ONDEMAND], source: *lifecycle}
  - {input: taskLifecycle, valid: [SPOT, ON_DEMAND], invalid: [ONDEMAND], source: *lifecycle}
  - {input: coreUnit, valid: [instance, weight], invalid: [instances], source: *docs}
  - {input: taskUnit, valid: [instance, weight], invalid: [instances], source: *docs}
  - input: coreMinSize
    valid: [0, 2]
    invalid: [3]
    source: &capacity openapi:api/services/elastigroup/aws/emr/schemas/compute/group-commons/capacity.yaml
  - {input: coreDesiredCapacity, valid: [1, 3], invalid: [4], source: *capacity}
  - {input: taskMinSize, valid: [0, 4], invalid: [5], source: *capacity}
  - {input: taskDesiredCapacity, valid: [1, 20], invalid: [21], source: *capacity}
  - input: coreDesiredCapacity
    with: *wrap
    valid: [4]
    source: provider:spotinst/mrscaler_aws_instance_groups/fields_spotinst_mrscaler_aws_instance_groups_core.go

  # Volumes
  - {input: "masterEbsBlockDevices[].volumeType", valid: [gp3, gp2, st1, sc1, standard], invalid: [standart], source: *emr}
  - input: masterEbsBlockDevices[].iops
    with: {"masterEbsBlockDevices[].volumeType": io1}
    valid: [1000]
    invalid: [null]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - {input: "coreEbsBlockDevices[].sizeInGb", valid: [1, 1024], invalid: [0], source: *emr}
  - {input: "taskEbsBlockDevices[].sizeInGb", invalid: [0], source: *emr}

  # Scaling and schedules
  - {input: "coreScalingUpPolicies[].operator", invalid: [">"], source: &up "openapi:api/services/elastigroup/aws/emr/schemas/scaling/scaling-up.yaml"}
  - {input: "taskScalingUpPolicies[].operator", invalid: [">"], source: *up}
  - {input: "coreScalingDownPolicies[].operator", invalid: ["<"], source: &down "openapi:api/services/elastigroup/aws/emr/schemas/scaling/scaling-down.yaml"}
  - {input: "taskScalingDownPolicies[].operator", invalid: ["<"], source: *down}
  - {input: "terminationPolicies[].statements[].operator", valid: [gt, gte, lt, lte], invalid: [">="], source: *docs}
  - {input: "terminationPolicies[].statements[].namespace", invalid: [AWS/ElasticMapReduse], source: *docs}
  - {input: "scheduledTasks[].taskType", invalid: [set_capacity], source: &task "openapi:api/services/elastigroup/aws/emr/schemas/scheduling/task.yaml"}
  - {input: "scheduledTasks[].instanceGroupType", invalid: [tasks], advised: [core], source: *task}
  - {input: "scheduledTasks[].cron", invalid: [daily, "0 25 * * *"], source: *task}
  - input: scheduledTasks[].minCapacity
    valid: ["0", "2"]
    invalid: ["3", one]
    source: &taskFields provider:spotinst/mrscaler_aws_scheduled_task/fields_spotinst_mrscaler_aws_scheduled_task.go
  - {input: "scheduledTasks[].desiredCapacity", valid: ["1", "3"], invalid: ["4", two], source: *taskFields}
  - {input: "scheduledTasks[].maxCapacity", invalid: ["3.5"], source: *taskFields}

  # Numbers that the provider does not send: any negative one, and 0 where that is listed as valid
  - {input: "masterEbsBlockDevices[].iops", valid: [0], advised: [-5], source: &instanceGroupsFields "provider:spotinst/mrscaler_aws_instance_groups/fields_spotinst_mrscaler_aws_instance_groups.go"}
  - {input: "coreEbsBlockDevices[].iops", valid: [0], advised: [-5], source: *instanceGroupsFields}
  - {input: "taskEbsBlockDevices[].iops", valid: [0], advised: [-5], source: *instanceGroupsFields}
  - {input: coreMinSize, advised: [-5], source: &coreFields "provider:spotinst/mrscaler_aws_instance_groups/fields_spotinst_mrscaler_aws_instance_groups_core.go"}
  - {input: coreDesiredCapacity, advised: [-5], source: *coreFields}
  - {input: coreMaxSize, advised: [-5], source: *coreFields}
  - {input: masterTarget, valid: [0], advised: [-5], source: &masterFields "provider:spotinst/mrscaler_aws_instance_groups/fields_spotinst_mrscaler_aws_instance_groups_master.go"}
  - {input: taskMinSize, advised: [-5], source: &taskFields "provider:spotinst/mrscaler_aws_instance_groups/fields_spotinst_mrscaler_aws_instance_groups_task.go"}
  - {input: taskDesiredCapacity, advised: [-5], source: *taskFields}
  - {input: taskMaxSize, advised: [-5], source: *taskFields}
  - {input: "coreScalingUpPolicies[].period", valid: [0], advised: [-5], source: &scalingPoliciesFields "provider:spotinst/mrscaler_aws_scaling_policies/fields_spotinst_mrscaler_aws_scaling_policies.go"}
  - {input: "coreScalingUpPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "coreScalingUpPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "coreScalingDownPolicies[].period", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "coreScalingDownPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "coreScalingDownPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingUpPolicies[].period", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingUpPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingUpPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingDownPolicies[].period", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingDownPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingDownPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "coreScalingUpPolicies[].threshold", advised: [-5], source: *scalingPoliciesFields}
  - {input: "coreScalingDownPolicies[].threshold", advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingUpPolicies[].threshold", advised: [-5], source: *scalingPoliciesFields}
  - {input: "taskScalingDownPolicies[].threshold", advised: [-5], source: *scalingPoliciesFields}
  - {input: "terminationPolicies[].statements[].period", valid: [0], advised: [-5], source: &terminationPoliciesFields "provider:spotinst/mrscaler_aws_terminationPolicies/fields_spotinst_mrscaler_aws_terminationPolicies.go"}
  - {input: "terminationPolicies[].statements[].evaluationPeriods", valid: [0], advised: [-5], source: *terminationPoliciesFields}
  - {input: "terminationPolicies[].statements[].threshold", advised: [-5], source: *terminationPoliciesFields}
