resource:
  name: database
  region: us-west-2
  product: Linux/UNIX
  imageId: ami-0a1b2c3d4e5f60718
  vpcId: vpc-0a1b2c3d
  subnetIds: [subnet-0a1b2c3d]
  securityGroupIds: [sg-0a1b2c3d]
  iamInstanceProfile: database
  instanceTypes: [r6i.large, r5.large]
  persistBlockDevices: true
  persistRootDevice: true
  blockDevicesMode: reattach
  metadataOptions: {httpTokens: required}
  blockDeviceMappings:
    - {deviceName: /dev/xvdb, ebs: {volumeType: gp3, volumeSize: 100, encrypted: true}}
  scheduledTasks: [{taskType: recycle, cronExpression: "0 3 * * 1"}]
  tags: [{key: team, value: data}]
defaults:
  enableMonitoring: false
  resourceRequirements[].requiredGpuMaximum: -1
  resourceRequirements[].requiredGpuMinimum: -1
  scheduledTasks[].isEnabled: true
spot_defaults:
  openapi:api/services/managedInstance/aws/schemas/mi-strategy.yaml:
    lifeCycle: spot
    orientation: availabilityOriented
    fallbackToOndemand: true
    utilizeReservedInstances: false
    revertToSpot.performAt: never
  openapi:api/services/managedInstance/aws/schemas/mi.yaml:
    blockDevicesMode: onLaunch
    healthCheckType: EC2
    gracePeriod: 120
    unhealthyDuration: 120
variants:
  - &byAttributes
    instanceTypes: null
    resourceRequirements: [{requiredVcpuMinimum: 2, requiredVcpuMaximum: 8, requiredMemoryMinimum: 4, requiredMemoryMaximum: 32}]
  - {revertToSpot: {performAt: never}}
boundaries:
  - {input: region, invalid: [null, us-west-2a], source: &spec "openapi:api/services/managedInstance/aws/schemas/mi.yaml"}
  - {input: healthCheckType, valid: [EC2, ELB, TARGET_GROUP], invalid: [TARGETGROUP], source: *spec}
  - input: managedInstanceAction.type
    valid: [pause, resume, recycle, PAUSE]
    invalid: [recyle]
    source: provider:spotinst/resource_spotinst_managed_instance_aws.go

  # Instance types
  - {input: "instanceTypes[]", invalid: [r6i], source: &compute "openapi:api/services/managedInstance/aws/schemas/mi-compute.yaml"}
  - {input: instanceTypes, with: *byAttributes, invalid: [[r5.large]], source: *compute}
  - {input: instanceTypes, advised: [null], source: *compute}
  - {input: preferredType, valid: [r5.large], invalid: [m5.large], source: *compute}
  - {input: "preferredTypes[]", valid: [r5.large], invalid: [m5.large], source: *compute}
  - {input: preferredType, with: *byAttributes, valid: [m5.large], invalid: [m5], source: *compute}
  - {input: "preferredTypes[]", with: *byAttributes, valid: [m5.large], invalid: [m5], source: *compute}
  - {input: preferredType, with: {preferredTypes: [r6i.large]}, invalid: [r5.large], source: *compute}

  # Strategy
  - input: lifeCycle
    valid: [spot, on_demand]
    invalid: [on-demand, od]
    source: &strategy openapi:api/services/managedInstance/aws/schemas/mi-strategy.yaml
  - input: orientation
    valid: [costOriented, availabilityOriented, balanced, cheapest]
    invalid: [cost_oriented, equalAzDistribution]
    source: *strategy
  - input: optimizationWindows
    with: {revertToSpot.performAt: timeWindow}
    valid: [["Mon:03:00-Wed:02:20"]]
    invalid: [null, [], ["Mon:24:00-Tue:01:00"]]
    source: *strategy

  # Disks
  - input: blockDeviceMappings
    invalid: [[{deviceName: /dev/xvdb, ebs: {volumeSize: 10}}, {deviceName: /dev/xvdb, ebs: {volumeSize: 20}}]]
    source: https://github.com/hashicorp/terraform/issues/7233
  - {input: "blockDeviceMappings[].ebs.throughput", valid: [125], invalid: [124], source: *compute}
  - input: blockDeviceMappings[].ebs.iops
    with: {"blockDeviceMappings[].ebs.volumeType": io1}
    valid: [100]
    invalid: [null]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json

  # Network
  - {input: vpcId, invalid: [""], source: *compute}
  - {input: subnetIds, invalid: [[]], source: *compute}
  - {input: elasticIp, valid: [eipalloc-0a1b2c3d], invalid: [203.0.113.7], source: *compute}
  - input: securityGroupIds
    valid: [{$repeat: ["sg-0a1b2c#"], times: 16}]
    invalid: [{$repeat: ["sg-0a1b2c#"], times: 17}]
    source: awsdocs/amazon-vpc-user-guide:doc_source/amazon-vpc-limits.md
  - input: loadBalancers[]
    valid:
      - {type: CLASSIC, name: shop}
      - {type: TARGET_GROUP, arn: "arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop/0a1b2c3d"}
    invalid: [{type: CLASSIC}, {type: TARGET_GROUP, name: shop}, {type: CLASIC, name: shop}]
    source: provider:docs/resources/stateful_node_aws.md

  # Schedules
  - input: scheduledTasks[].taskType
    valid: [pause, resume, recycle]
    invalid: [paus, statefulRecycle]
    source: &scheduling openapi:api/services/managedInstance/aws/schemas/mi-scheduling.yaml
  - {input: "scheduledTasks[].frequency", invalid: [hourly], source: *scheduling}
  - {input: "scheduledTasks[].cronExpression", advised: [cron], source: "provider:spotinst/resource_spotinst_managed_instance_aws_test.go"}

  # Numbers that the provider does not send: any negative one, and 0 where that is listed as valid
  - {input: "resourceRequirements[].requiredVcpuMinimum", with: *byAttributes, valid: [0], advised: [-5], source: &instanceTypeFields "provider:spotinst/commons/managed_instance_aws_compute_instance_type/fields_managed_instance_aws_compute_instance_type.go"}
  - {input: "resourceRequirements[].requiredVcpuMaximum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypeFields}
  - {input: "resourceRequirements[].requiredMemoryMinimum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypeFields}
  - {input: "resourceRequirements[].requiredMemoryMaximum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypeFields}
  - {input: "resourceRequirements[].requiredGpuMinimum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypeFields}
  - {input: "resourceRequirements[].requiredGpuMaximum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypeFields}
  - {input: metadataOptions.httpPutResponseHopLimit, valid: [0], advised: [-5], source: &launchspecificationFields "provider:spotinst/commons/managed_instance_aws_compute_launchspecification/fields_spotinst_managed_instances_aws_compute_launchspecification.go"}
  - {input: "blockDeviceMappings[].ebs.volumeSize", valid: [0], advised: [-5], source: *launchspecificationFields}
  - {input: "blockDeviceMappings[].ebs.iops", valid: [0], advised: [-5], source: *launchspecificationFields}
  - {input: "blockDeviceMappings[].ebs.throughput", valid: [0], advised: [-5], source: *launchspecificationFields}
  - {input: gracePeriod, valid: [0], advised: [-5], source: &healthFields "provider:spotinst/commons/managed_instance_healthcheck/fields_spotinst_managed_instance_healthCheack.go"}
  - {input: unhealthyDuration, valid: [0], advised: [-5], source: *healthFields}
