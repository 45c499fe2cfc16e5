resource:
  name: web
  region: us-west-2
  product: Linux/UNIX
  orientation: balanced
  fallbackToOndemand: true
  spotPercentage: 100
  minSize: 1
  desiredCapacity: 2
  maxSize: 4
  imageId: ami-0a1b2c3d4e5f60718
  subnetIds: [subnet-0a1b2c3d, subnet-0a1b2c3e]
  securityGroups: [sg-0a1b2c3d]
  iamInstanceProfile: web
  instanceTypesOndemand: m6i.large
  instanceTypesSpots: [m6i.large, m5.large]
  metadataOptions: {httpTokens: required, httpPutResponseHopLimit: 2}
  ebsBlockDevices: [{deviceName: /dev/xvdb, volumeType: gp3, encrypted: true}]
  signals: [{name: INSTANCE_READY, timeout: 600}]
  scheduledTasks: [{taskType: backup_ami, cronExpression: "0 3 * * *"}]
  scalingUpPolicies:
    - &policy
      policyName: cpu
      namespace: AWS/EC2
      metricName: CPUUtilization
      statistic: average
      unit: percent
      threshold: 80
      actionType: adjustment
      adjustment: MAX(5,10)
  scalingDownPolicies: [{<<: *policy}]
  scalingTargetPolicies: [{policyName: cpu, namespace: AWS/EC2, metricName: CPUUtilization, unit: percent, target: 50}]
  updatePolicy:
    shouldRoll: true
    shouldResumeStateful: false
    rollConfig: {batchSizePercentage: 33, gracePeriod: 300, strategy: {action: REPLACE_SERVER}}
  tags: [{key: team, value: shop}]
defaults:
  autoHealing: true
  enableMonitoring: false
  immediateOdRecoverThreshold: -1
  integrationEcs.autoscaleCooldown: 300
  maxReplacementsPercentage: -1
  resourceRequirements[].requiredGpuMaximum: -1
  resourceRequirements[].requiredGpuMinimum: -1
  scalingDownPolicies[].cooldown: 300
  scalingDownPolicies[].isEnabled: true
  scalingDownPolicies[].threshold: -1
  scalingTargetPolicies[].cooldown: 300
  scalingUpPolicies[].cooldown: 300
  scalingUpPolicies[].isEnabled: true
  scalingUpPolicies[].threshold: -1
  scheduledTasks[].isEnabled: true
  updatePolicy.rollConfig.gracePeriod: -1
  updatePolicy.rollConfig.strategy.batchMinHealthyPercentage: 50
spot_defaults:
  openapi:api/services/elastigroup/aws/schemas/elastigroup-strategy.yaml:
    revertToSpot.performAt: always
    utilizeReservedInstances: unknown
    utilizeCommitments: unknown
  openapi:api/services/elastigroup/aws/schemas/elastigroup-compute.yaml:
    healthCheckGracePeriod: 300
  provider:docs/resources/elastigroup_aws.md:
    blockDevicesMode: onLaunch
variants:
  - &byZone {region: null, subnetIds: null, availabilityZones: ["us-west-2a:subnet-0a1b2c3d", "us-west-2b:subnet-0a1b2c3e"]}
  - &byAttributes
    instanceTypesOndemand: null
    instanceTypesSpots: null
    resourceRequirements:
      - {requiredVcpuMinimum: 2, requiredVcpuMaximum: 8, requiredMemoryMinimum: 4, requiredMemoryMaximum: 32, requiredGpuMaximum: 2}
  - &twoImages {imageId: null, images: [{images: [{id: ami-0a1b2c3d}, {id: ami-0a1b2c3e}]}]}
  - &steps
    scalingUpPolicies[].threshold: null
    scalingUpPolicies[].actionType: null
    scalingUpPolicies[].adjustment: null
    scalingUpPolicies[].stepAdjustments: [{threshold: 50, action: {type: adjustment, adjustment: "1"}}]
  - &itf
    itfs:
      - fixedTargetGroups: false
        weightStrategy: vcpu
        loadBalancers:
          - loadBalancerArn: arn:aws:elasticloadbalancing:us-west-2:123456789012:loadbalancer/app/shop/0a1b2c3d
            listenerRules: [{ruleArn: "arn:aws:elasticloadbalancing:us-west-2:123456789012:listener-rule/app/shop/0a/1b/2c"}]
        targetGroupConfigs: [{vpcId: vpc-0a1b2c3d, healthCheckPath: /health, port: 80, protocol: HTTP}]
  - &beanstalk
    integrationBeanstalk:
      environmentId: e-0a1b2c3d4e
      deploymentPreferences: {batchSizePercentage: 50, gracePeriod: 90, strategy: {action: REPLACE_SERVER}}
  - &scale {"scheduledTasks[]": {taskType: scale, frequency: daily, scaleMinCapacity: "1", scaleTargetCapacity: "2", scaleMaxCapacity: "3"}}
  - &statefulScale {"scheduledTasks[]": {taskType: statefulUpdateCapacity, frequency: daily, minCapacity: "1", targetCapacity: "2", maxCapacity: "3"}}
  - {spotPercentage: null, ondemandCount: 1}
  - {instanceTypesOndemand: null, onDemandTypes: [m6i.large, m5.large]}
boundaries:
  # Capacity
  - {input: minSize, valid: [0, 2], invalid: [3], source: &spec "openapi:api/services/elastigroup/aws/schemas/elastigroupCreate.yaml"}
  - {input: desiredCapacity, valid: [1, 4], invalid: [5], source: *spec}
  - input: waitForCapacity
    with: {waitForCapacityTimeout: 300}
    valid: [0, 2]
    invalid: [3]
    source: &resource provider:spotinst/resource_spotinst_elastigroup_aws.go
  - {input: waitForCapacity, with: {waitForCapacityTimeout: 300, minSize: null, desiredCapacity: null}, valid: [0], invalid: [1], source: *resource}
  - {input: capacityUnit, valid: [instance, weight], invalid: [instances], source: *spec}

  # Strategy
  - {input: spotPercentage, valid: [0, 100], invalid: [101], source: *spec}
  - input: spotPercentage
    with: {ondemandCount: 1}
    invalid: [50]
    source: &strategy provider:spotinst/elastigroup_aws_strategy/fields_spotinst_elastigroup_aws_strategy.go
  - {input: ondemandCount, with: {spotPercentage: null}, valid: [0], invalid: [-1], source: *spec}
  - {input: maxReplacementsPercentage, valid: [-1, 0], invalid: [-2], source: *strategy}
  - {input: maxReplacementsPercentage, valid: [100], invalid: [101], source: "openapi:api/services/elastigroup/aws/schemas/elastigroup-strategy.yaml"}
  - input: orientation
    valid: [costOriented, availabilityOriented, balanced, cheapest, equalAzDistribution]
    invalid: [cost_oriented]
    source: *spec
  - {input: "scalingStrategies[].terminationPolicy", valid: [default, newestInstance], invalid: [newest_instance], source: *spec}
  - {input: revertToSpot.performAt, valid: [never, always], invalid: [allways], source: *spec}
  - input: revertToSpot.timeWindows
    with: {orientation: availabilityOriented, revertToSpot.performAt: timeWindow}
    valid: [["Mon:00:00-Sun:23:59", "Fri:12:00-Sat:12:00"]]
    invalid: [null, [], ["Mon:24:00-Tue:01:00"], ["Mon:12:60-Tue:01:00"]]
    source: *spec
  - {input: "signals[].name", valid: [INSTANCE_READY, INSTANCE_READY_TO_SHUTDOWN], invalid: [INSTANCE-READY], source: *spec}
  - {input: "signals[].timeout", valid: [60, 1800], invalid: [59, 1801], source: *spec}
  - input: healthCheckType
    valid: [ELB, HCS, TARGET_GROUP, ECS_CLUSTER_INSTANCE, EC2, OPSWORKS, K8S_NODE, NOMAD_NODE]
    invalid: [TARGETGROUP]
    source: *spec
  - {input: healthCheckType, valid: [CUSTOM], source: &docs "provider:docs/resources/elastigroup_aws.md"}
  - {input: blockDevicesMode, valid: [reattach, onLaunch], invalid: [on_launch], source: *spec}

  # The instance
  - input: product
    valid: [Linux/UNIX, SUSE Linux, Windows, Red Hat Enterprise Linux, Linux/UNIX (Amazon VPC), SUSE Linux (Amazon VPC),
            Windows (Amazon VPC), Red Hat Enterprise Linux (Amazon VPC)]
    invalid: [Linux/UNX]
    source: openapi:api/services/managedInstance/aws/schemas/mi-compute.yaml
  - {input: cpuCredits, valid: [unlimited, standard], invalid: [unlimted], source: *spec}
  - {input: cpuOptions.threadsPerCore, valid: [1, 2], invalid: [0, 3], source: *spec}
  - input: placementTenancy
    valid: [default, dedicated, host]
    invalid: [dedicate]
    source: &ec2 boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - {input: metadataOptions.httpTokens, valid: [optional, required], invalid: [enabled], source: *spec}
  - {input: metadataOptions.httpPutResponseHopLimit, valid: [1, 64], invalid: [0, 65], source: *spec}
  - {input: metadataOptions.instanceMetadataTags, valid: [Enabled, Disabled, enabled], invalid: [enable, true, false], source: *spec}
  - input: iamInstanceProfile
    valid: ["arn:aws:iam::123456789012:instance-profile/teams/web"]
    invalid: ["arn:aws:iam::123456789012:role/web"]
    advised: ["arn:aws-cn:iam::123456789012:instance-profile/web"]
    source: &launch provider:spotinst/elastigroup_aws_launch_configuration/fields_spotinst_elastigroup_aws_launch_configuration.go
  - input: userData
    valid: [{$repeat: "#", times: 16384}, {$repeat: IyMj, times: 5461}]
    invalid: [{$repeat: "#", times: 16385}, {$repeat: IyMj, times: 5462}]
    source: *ec2
  - {input: "logging.export.s3s[].id", valid: [di-0a1b2c3d], invalid: [shop-logs], source: *spec}

  # Tags
  - input: tags
    valid: [{$repeat: [{key: "k#", value: a}], times: 50}]
    invalid: [{$repeat: [{key: "k#", value: a}], times: 51}]
    source: &tags awsdocs/amazon-ec2-user-guide:doc_source/Using_Tags.md
  - input: tags
    valid: [[{key: team, value: a}, {key: Team, value: b}], [{key: team, value: a}, {key: team, value: a}]]
    invalid: [[{key: team, value: a}, {key: team, value: b}]]
    source: help:src/docs/faqs/faqs-eg.md
  - input: tags[].key
    valid: [{$repeat: a, times: 128}, kubernetes.io/cluster/shop, cost center, _index, "team#1", "team:aws:role"]
    invalid: [{$repeat: a, times: 129}, "aws:team", ""]
    source: *tags
  - {input: "tags[].key", with: {"tags[].value": ""}, advised: [""], source: *tags}
  - {input: "tags[].value", valid: ["", {$repeat: a, times: 256}], invalid: [{$repeat: a, times: 257}], source: *tags}
  - input: tags[].key
    with: {metadataOptions.instanceMetadataTags: enabled}
    valid: ["a+b-c=d.e,f_g:h@1", "..."]
    invalid: [kubernetes.io/cluster/shop, cost center, ".", "..", _index, "team#1"]
    source: *tags

  # Instance types
  - input: instanceTypesOndemand
    valid: [c7i-flex.large, m7i.metal-24xl, u-6tb1.56xlarge]
    invalid: [null, m5, m5.*, "m5.large,m5.xlarge"]
    source: *ec2
  - {input: instanceTypesOndemand, with: {onDemandTypes: [m5.large]}, invalid: [m5.large], source: "help:src/docs/faqs/faqs-eg.md"}
  - {input: "onDemandTypes[]", with: {instanceTypesOndemand: null}, invalid: [m5], source: *ec2}
  - {input: "instanceTypesSpots[]", invalid: [m5], source: *ec2}
  - {input: instanceTypesSpots, with: *byAttributes, invalid: [[m5.large]], source: *spec}
  - {input: "instanceTypesPreferredSpots[]", valid: [m5.large], invalid: [c5.large], source: *spec}
  - {input: "instanceTypesPreferredSpots[]", with: *byAttributes, valid: [c5.large], invalid: [c5], source: *spec}
  - {input: "instanceTypesWeights[].instanceType", with: {capacityUnit: weight}, valid: [m5.large], invalid: [m5], source: *ec2}
  - {input: "resourceRequirements[].requiredVcpuMinimum", with: *byAttributes, valid: [1, 8], invalid: [9], source: *spec}
  - {input: "resourceRequirements[].requiredMemoryMinimum", with: *byAttributes, valid: [1, 32], invalid: [33], source: *spec}
  - {input: "resourceRequirements[].requiredGpuMinimum", with: *byAttributes, valid: [1, 2], invalid: [3], source: *spec}

  # Images
  - {input: imageId, valid: ["resolve:ssm:/shop/image"], invalid: [null, amazon-linux-2023], source: *ec2}
  - {input: imageId, with: *twoImages, invalid: [ami-0a1b2c3d], source: *spec}
  - {input: "images[].images[].id", with: *twoImages, invalid: [amazon-linux-2023], source: *ec2}
  - &oneImage
    input: images[].images
    with: {imageId: null, persistRootDevice: true}
    valid: [[{id: ami-0a1b2c3d}]]
    invalid: [[{id: ami-0a1b2c3d}, {id: ami-0a1b2c3e}]]
    source: *spec
  - {<<: *oneImage, with: {imageId: null, persistBlockDevices: true}}
  - {<<: *oneImage, with: {imageId: null, integrationEcs: {clusterName: shop}}}
  - {<<: *oneImage, with: {imageId: null, integrationKubernetes: {integrationMode: pod, clusterIdentifier: shop}}}
  - {<<: *oneImage, with: {imageId: null, integrationNomad: {masterHost: nomad.example.com, masterPort: 4646}}}
  - {<<: *oneImage, with: {imageId: null, integrationDockerSwarm: {masterHost: swarm.example.com, masterPort: 2376}}}

  # Zones
  - input: region
    valid: [ap-southeast-7, us-gov-west-1, cn-northwest-1, us-isob-east-1, eusc-de-east-1]
    invalid: [us-west-2a, uswest2, oregon]
    source: boto/botocore:botocore/data/partitions.json
  - {input: region, invalid: [null], source: *spec}
  - {input: subnetIds, invalid: [null, []], source: *spec}
  - input: subnetIds
    with: {availabilityZones: ["us-west-2a:subnet-0a1b2c3d"]}
    invalid: [[subnet-0a1b2c3d]]
    source: &fields provider:spotinst/elastigroup_aws/fields_spotinst_elastigroup_aws.go
  - {input: "preferredAvailabilityZones[]", with: *byZone, valid: [us-west-2b], invalid: [us-west-2c], source: *spec}
  - {input: preferredAvailabilityZones, with: {orientation: equalAzDistribution}, invalid: [[us-west-2a]], source: *spec}

  # Volumes: type and size
  - input: ebsBlockDevices
    valid: [[{deviceName: /dev/xvdb, volumeSize: 10}, {deviceName: /dev/xvdb, volumeSize: 10}]]
    invalid: [[{deviceName: /dev/xvdb, volumeSize: 10}, {deviceName: /dev/xvdb, volumeSize: 20}]]
    source: https://github.com/hashicorp/terraform/issues/7233
  - {input: "ebsBlockDevices[].volumeType", valid: [standard, gp2, gp3, GP3, gp3a, st1, sc1], invalid: [standart, pg3], advised: [gp4], source: *ec2}
  - input: ebsBlockDevices[]
    valid:
      - {volumeType: standard, volumeSize: 1}
      - {volumeType: standard, volumeSize: 1024}
      - {volumeType: gp2, volumeSize: 1}
      - {volumeType: gp2, volumeSize: 16384}
      - {volumeType: gp3, volumeSize: 1}
      - {volumeType: gp3, volumeSize: 65536}
      - {volumeType: gp3a, volumeSize: 65536}
      - {volumeType: io1, volumeSize: 4, iops: 100}
      - {volumeType: io1, volumeSize: 16384, iops: 100}
      - {volumeType: io2, volumeSize: 4, iops: 100}
      - {volumeType: io2, volumeSize: 65536, iops: 100}
      - {volumeType: io2a, volumeSize: 4, iops: 100}
      - {volumeType: st1, volumeSize: 125}
      - {volumeType: st1, volumeSize: 16384}
      - {volumeType: sc1, volumeSize: 125}
    invalid:
      - {volumeType: standard, volumeSize: 1025}
      - {volumeType: gp2, volumeSize: 16385}
      - {volumeType: gp3, volumeSize: 65537}
      - {volumeType: io1, volumeSize: 3, iops: 100}
      - {volumeType: io1, volumeSize: 16385, iops: 100}
      - {volumeType: io2, volumeSize: 3, iops: 100}
      - {volumeType: io2, volumeSize: 65537, iops: 100}
      - {volumeType: io2a, volumeSize: 3, iops: 100}
      - {volumeType: st1, volumeSize: 124}
      - {volumeType: st1, volumeSize: 16385}
      - {volumeType: sc1, volumeSize: 124}
    source: *ec2
  - input: ebsBlockDevices[]
    valid: [{dynamicVolumeSize: {baseSize: 0, resource: CPU, sizePerResourceUnit: 0}}]
    invalid: [{volumeSize: 50, dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: 20}}]
    source: *spec
  - {input: "ebsBlockDevices[].dynamicVolumeSize.resource", valid: [CPU, MEMORY], invalid: [MEMRY], source: *docs}

  # Volumes: IOPS and throughput
  - {input: "ebsBlockDevices[].iops", with: {"ebsBlockDevices[].volumeType": io1}, valid: [100, 64000], invalid: [null, 99, 64001], source: *ec2}
  - {input: "ebsBlockDevices[].iops", with: {"ebsBlockDevices[].volumeType": io2}, valid: [100, 256000], invalid: [null, 99, 256001], source: *ec2}
  - {input: "ebsBlockDevices[].iops", with: {"ebsBlockDevices[].volumeType": io2a}, valid: [100, 256000], invalid: [null, 99, 256001], source: *ec2}
  - {input: "ebsBlockDevices[].iops", valid: [3000, 80000], invalid: [80001], source: *ec2}
  - {input: "ebsBlockDevices[].iops", with: {"ebsBlockDevices[].volumeType": gp3a}, valid: [1000, 80000], invalid: [80001], source: *ec2}
  - {input: "ebsBlockDevices[].iops", with: {"ebsBlockDevices[].volumeType": null}, valid: [256000], invalid: [256001], source: *ec2}
  - {input: "ebsBlockDevices[].iops", advised: [1], source: &tests "provider:spotinst/resource_spotinst_elastigroup_aws_test.go"}
  - input: ebsBlockDevices[]
    valid: [{volumeType: io1, volumeSize: 100, iops: 5000}, {volumeType: io2, volumeSize: 100, iops: 100000}]
    invalid: [{volumeType: io1, volumeSize: 100, iops: 5001}, {volumeType: io2, volumeSize: 100, iops: 100001}]
    source: awsdocs/amazon-ec2-user-guide:doc_source/provisioned-iops.md
  - input: ebsBlockDevices[]
    valid:
      - {volumeType: gp3, volumeSize: 32, iops: 16000}
      - {volumeType: gp3, volumeSize: 1, iops: 3000}
      - {volumeType: gp3, iops: 3600, throughput: 900}
      - {volumeType: gp3, iops: 3000, throughput: 750}
      - {volumeType: gp3a, volumeSize: 1, iops: 1000, throughput: 900}  # No ratio is published for gp3a.
      - {volumeType: io2a, volumeSize: 4, iops: 5000}
    invalid:
      - {volumeType: gp3, volumeSize: 32, iops: 16001}
      - {volumeType: gp3, volumeSize: 1, iops: 3001}
      - {volumeType: gp3, iops: 3600, throughput: 901}
      - {volumeType: gp3, iops: 3000, throughput: 751}
    advised: [{volumeType: gp3, iops: 1, throughput: 750}]
    source: awsdocs/amazon-ec2-user-guide:doc_source/general-purpose.md
  - input: ebsBlockDevices[].throughput
    with: {"ebsBlockDevices[].iops": 16000}
    valid: [125, 1000]
    invalid: [124, 2001]
    advised: [1001, 2000]
    source: *ec2
  - input: ebsBlockDevices[]
    invalid:
      - {volumeType: standard, throughput: 125}
      - {volumeType: gp2, throughput: 125}
      - {volumeType: io1, iops: 1000, throughput: 125}
      - {volumeType: io2, iops: 1000, throughput: 125}
      - {volumeType: st1, throughput: 125}
      - {volumeType: sc1, throughput: 125}
    source: *ec2
  - input: ebsBlockDevices[]
    valid: [{volumeType: io1, dynamicIops: {baseSize: 100, resource: CPU, sizePerResourceUnit: 20}}]
    invalid: [{volumeType: io1, iops: 100, dynamicIops: {baseSize: 100, resource: CPU, sizePerResourceUnit: 20}}]
    source: *spec
  - {input: "ebsBlockDevices[].dynamicIops.resource", valid: [CPU, MEMORY], invalid: [MEMRY], source: *spec}

  # Network
  - input: securityGroups
    valid: [{$repeat: ["sg-0a1b2c#"], times: 16}]
    invalid: [{$repeat: ["sg-0a1b2c#"], times: 17}]
    source: awsdocs/amazon-vpc-user-guide:doc_source/amazon-vpc-limits.md
  - input: networkInterfaces[]
    valid:
      - {deviceIndex: "0", secondaryPrivateIpAddressCount: "2", associatePublicIpAddress: true}
      - {deviceIndex: "1", networkInterfaceId: eni-0a1b2c3d, associatePublicIpAddress: false}
    invalid:
      - {deviceIndex: eth0}
      - {deviceIndex: "0", secondaryPrivateIpAddressCount: two}
      - {deviceIndex: "0", networkInterfaceId: eni-0a1b2c3d, associatePublicIpAddress: true}
    source: provider:spotinst/elastigroup_aws_network_interface/fields_spotinst_elastigroup_aws_network_interface.go
  - input: networkInterfaces
    valid: [[{deviceIndex: "0"}, {deviceIndex: "1"}], [{deviceIndex: "0"}, {deviceIndex: "0"}]]
    invalid: [[{deviceIndex: "0", description: front}, {deviceIndex: "0", description: back}]]
    source: *ec2
  - {input: "elasticIps[]", valid: [eipalloc-9d4e16f8], invalid: [203.0.113.7], source: *spec}
  - input: targetGroupArns[]
    valid: ["arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop/0a1b2c3d"]
    invalid: [shop, "arn:aws:elasticloadbalancing:us-west-2:123456789012:loadbalancer/app/shop/0a1b2c3d"]
    source: *fields
  - {input: "integrationRoute53.domains[].recordSetType", valid: [a, cname], invalid: [c-name], source: *spec}

  # Stateful instances
  - {input: "statefulInstanceActions[].type", valid: [pause, resume, recycle, deallocate, Pause], invalid: [dealocate], source: *resource}
  - input: statefulInstanceActions
    valid: [[{statefulInstanceId: ssi-0a1b, type: pause}, {statefulInstanceId: ssi-0a1c, type: pause}]]
    invalid: [[{statefulInstanceId: ssi-0a1b, type: pause}, {statefulInstanceId: ssi-0a1b, type: resume}]]
    source: *resource

  # Rolls
  - input: updatePolicy.rollConfig.healthCheckType
    valid: [ELB, ECS_CLUSTER_INSTANCE, TARGET_GROUP, OPSWORKS, NOMAD_NODE, HCS, EC2, NONE]
    invalid: [TARGETGROUP]
    source: &roll openapi:api/services/elastigroup/aws/schemas/start-deployment.yaml
  - {input: updatePolicy.rollConfig.batchSizePercentage, valid: [1, 100], advised: [101], source: *roll}
  - {input: updatePolicy.rollConfig.strategy.action, valid: [REPLACE_SERVER, RESTART_SERVER], invalid: [REPLACE_SERVERS], source: *roll}
  - {input: updatePolicy.rollConfig.strategy.onFailure.actionType, valid: [DETACH_OLD, DETACH_NEW], invalid: [DETATCH_OLD], source: *roll}
  - {input: updatePolicy.rollConfig.strategy.batchMinHealthyPercentage, valid: [0, 100], invalid: [101], source: *roll}
  - {input: updatePolicy.rollConfig.waitForRollPercentage, with: {updatePolicy.rollConfig.waitForRollTimeout: 1}, valid: [100], invalid: [101], source: *resource}
  - {input: updatePolicy.rollConfig.waitForRollPercentage, advised: [101], source: *resource}
  - input: updatePolicy.rollConfig
    with: {updatePolicy.shouldRoll: false}
    valid:
      - batchSizePercentage: 101
        healthCheckType: TARGETGROUP
        strategy: {action: REPLACE_SERVERS, batchMinHealthyPercentage: 101, onFailure: {actionType: DETATCH_OLD}}
        waitForRollPercentage: 101
        waitForRollTimeout: 300
    source: *resource

  # Scheduled tasks
  - input: scheduledTasks[].taskType
    with: {"scheduledTasks[].batchSizePercentage": "50"}
    valid: [backup_ami, scaleUp, percentageScaleUp, scaleDown, percentageScaleDown, roll, clusterRoll, statefulRecycle]
    invalid: [backupAmi]
    source: *spec
  - {input: "scheduledTasks[].cronExpression", valid: ["*/5 8-18 * * MON-FRI"], invalid: [daily, "0 25 * * *"], source: *spec}
  - {input: "scheduledTasks[].cronExpression", valid: ["0 0 12 1/1 * ? *"], source: *tests}
  - {input: "scheduledTasks[].frequency", invalid: [daily], source: *spec}
  - {input: "scheduledTasks[].frequency", with: {"scheduledTasks[].cronExpression": null}, valid: [hourly, daily, weekly, continuous], invalid: [dayly], source: *docs}
  - input: scheduledTasks[].startTime
    valid: ["2100-01-01T00:00:00Z", "2030-05-23T10:55:09.000+0000", "2030-05-23T10:55:09+02"]
    invalid: [01/01/2100, "2100-13-01T00:00:00Z"]
    source: *spec
  - {input: "scheduledTasks[].batchSizePercentage", with: {"scheduledTasks[].taskType": roll}, valid: ["100"], invalid: [null], advised: ["101"], source: *spec}
  - input: scheduledTasks[]
    valid:
      - {taskType: scale, frequency: daily, scaleMinCapacity: "1"}
      - {taskType: scale, frequency: daily, scaleTargetCapacity: "1"}
      - {taskType: scale, frequency: daily, scaleMaxCapacity: "1"}
      - {taskType: statefulUpdateCapacity, frequency: daily, minCapacity: "1"}
      - {taskType: statefulUpdateCapacity, frequency: daily, targetCapacity: "1"}
      - {taskType: statefulUpdateCapacity, frequency: daily, maxCapacity: "1"}
      - {taskType: backup_ami, frequency: daily, scaleMinCapacity: "3", scaleMaxCapacity: "1"}
    invalid: [{taskType: scale, frequency: daily}, {taskType: statefulUpdateCapacity, frequency: daily}]
    source: *spec
  - input: scheduledTasks[].scaleMinCapacity
    with: *scale
    valid: ["0", "2"]
    invalid: ["3", one]
    source: &task provider:spotinst/elastigroup_aws_scheduled_task/fields_spotinst_elastigroup_aws_scheduled_task.go
  - {input: "scheduledTasks[].scaleTargetCapacity", with: *scale, valid: ["3"], invalid: ["4", two], source: *task}
  - {input: "scheduledTasks[].scaleMaxCapacity", with: *scale, invalid: ["3.5"], source: *task}
  - {input: "scheduledTasks[].minCapacity", with: *statefulScale, valid: ["0", "2"], invalid: ["3", one], source: *task}
  - {input: "scheduledTasks[].targetCapacity", with: *statefulScale, valid: ["3"], invalid: ["4", two], source: *task}
  - {input: "scheduledTasks[].maxCapacity", with: *statefulScale, invalid: ["3.5"], source: *task}
  - {input: "scheduledTasks[].batchSizePercentage", invalid: [50%], source: *task}
  - {input: "scheduledTasks[].gracePeriod", valid: ["300"], invalid: [5m], source: *task}
  - {input: "scheduledTasks[].adjustment", valid: ["1"], invalid: ["MAX(1,2)"], source: *task}
  - {input: "scheduledTasks[].adjustmentPercentage", valid: ["50"], invalid: [50%], source: *task}
  # The provider reads only the numbers of the task's own type.
  - input: scheduledTasks[]
    advised:
      - {taskType: backup_ami, frequency: daily, minCapacity: a, targetCapacity: a, maxCapacity: a}
      - {taskType: backup_ami, frequency: daily, minCapacity: "3", maxCapacity: "1"}
      - {taskType: statefulUpdateCapacity, frequency: daily, targetCapacity: "1", scaleMinCapacity: a, scaleTargetCapacity: a,
         scaleMaxCapacity: a, adjustment: a, adjustmentPercentage: a}
    source: *task

  # Scaling policies
  - {input: "scalingUpPolicies[].statistic", valid: [average, sum, sampleCount, maximum, minimum, percentile], invalid: [avarage], source: *spec}
  - input: scalingUpPolicies[].unit
    valid: [seconds, microseconds, milliseconds, bytes, kilobytes, megabytes, gigabytes, terabytes, bits, kilobits,
            megabits, gigabits, terabits, percent, count, bytes/second, kilobytes/second, megabytes/second,
            gigabytes/second, terabytes/second, bits/second, kilobits/second, megabits/second, gigabits/second,
            terabits/second, count/second, none]
    invalid: [precent]
    source: *spec
  - input: scalingUpPolicies[].operator
    valid: [gt, gte, lt, lte]
    invalid: [">", ">=", "<", "<=", GreaterThanThreshold, GreaterThanOrEqualToThreshold, LessThanThreshold, LessThanOrEqualToThreshold]
    source: *spec
  - {input: "scalingUpPolicies[].source", valid: [cloudWatch, spectrum], invalid: [cloud_watch], source: *docs}
  - {input: "scalingUpPolicies[].actionType", valid: [adjustment, percentageAdjustment], invalid: [adjustement], source: *spec}
  - {input: "scalingUpPolicies[].adjustment", invalid: [null], source: *spec}
  - {input: "scalingUpPolicies[].adjustment", with: {"scalingUpPolicies[].actionType": percentageAdjustment}, invalid: [null], source: *spec}
  - {input: "scalingUpPolicies[].minTargetCapacity", with: {"scalingUpPolicies[].actionType": setMinTarget}, valid: ["3"], invalid: [null], source: *spec}
  - {input: "scalingDownPolicies[].maxTargetCapacity", with: {"scalingDownPolicies[].actionType": setMaxTarget}, valid: ["3"], invalid: [null], source: *spec}
  - input: scalingUpPolicies[]
    valid:
      - {threshold: 80, actionType: updateCapacity, target: "3"}
      - {threshold: 80, actionType: updateCapacity, minimum: "0"}
      - {threshold: 80, actionType: updateCapacity, maximum: "9"}
    invalid: [{threshold: 80, actionType: updateCapacity}]
    source: *spec
  - input: scalingUpPolicies[].threshold
    with: *steps
    valid: [-1]
    invalid: [0, 80]
    reported_at: scalingUpPolicies[].stepAdjustments
    source: *spec
  - {input: "scalingUpPolicies[].actionType", with: *steps, invalid: [setMinTarget], reported_at: "scalingUpPolicies[].stepAdjustments", source: *spec}
  - input: scalingUpPolicies[].stepAdjustments[].action
    with: *steps
    valid:
      - {type: percentageAdjustment, adjustment: "10"}
      - {type: setMinTarget, minTargetCapacity: "3"}
      - {type: updateCapacity, target: "3"}
      - {type: updateCapacity, minimum: "0"}
      - {type: updateCapacity, maximum: "9"}
    invalid: [{type: adjustement}, {type: adjustment}, {type: percentageAdjustment}, {type: setMinTarget}, {type: updateCapacity}]
    source: *spec
  - input: scalingDownPolicies[]
    valid: [{stepAdjustments: [{threshold: 20, action: {type: setMaxTarget, maxTargetCapacity: "3"}}]}]
    invalid: [{stepAdjustments: [{threshold: 20, action: {type: setMaxTarget}}]}]
    source: *spec
  - {input: "multipleMetrics.metrics[].statistic", valid: [average], invalid: [avarage], source: *spec}
  - {input: "scalingTargetPolicies[].unit", invalid: [precent], source: *spec}
  - {input: "scalingTargetPolicies[].source", valid: [cloudWatch, spectrum], invalid: [cloud_watch], source: *docs}
  - {input: "scalingTargetPolicies[].predictiveMode", valid: [FORECAST_AND_SCALE, FORECAST_ONLY], invalid: [FORCAST_AND_SCALE], source: *spec}

  # Integrations. The spec asks for a cooldown above 180, and the provider's tests deploy 180.
  - {input: integrationEcs.autoscaleCooldown, valid: [180], invalid: [179], source: *spec}
  - {input: integrationNomad.autoscaleCooldown, valid: [180], invalid: [179], source: *spec}
  - {input: integrationEcs.autoscaleDown.maxScaleDownPercentage, valid: [1, 100], invalid: [101], source: *docs}
  - {input: integrationKubernetes.autoscaleDown.maxScaleDownPercentage, valid: [1, 100], invalid: [101], source: *docs}
  - {input: integrationDockerSwarm.autoscaleDown.maxScaleDownPercentage, valid: [1, 100], invalid: [0.5, 101], source: *spec}
  - {input: integrationNomad.masterPort, valid: [1, 65535], advised: [65536], source: *spec}
  - {input: integrationDockerSwarm.masterPort, valid: [1, 65535], advised: [65536], source: *spec}
  - input: integrationKubernetes
    valid:
      - {integrationMode: pod, clusterIdentifier: shop}
      - {integrationMode: saas, apiServer: "https://k8s.example.com", token: {$secret: made-up}}
    invalid:
      - {integrationMode: pod}
      - {integrationMode: saas, apiServer: "https://k8s.example.com"}
      - {integrationMode: saas, token: {$secret: made-up}}
      - {integrationMode: sass}
    source: *docs
  - {input: integrationBeanstalk.deploymentPreferences.strategy.action, with: *beanstalk, valid: [REPLACE_SERVER, RESTART_SERVER], invalid: [REPLACE_SERVERS], source: *roll}
  - {input: integrationBeanstalk.managedActions.platformUpdate.timeWindow, with: *beanstalk, valid: ["Mon:23:50-Tue:00:20"], invalid: [Monday], source: *docs}

  # Intelligent traffic flow
  - {input: "itfs[].weightStrategy", with: *itf, valid: [vcpu], invalid: [vcpus, custom], source: *spec}
  - input: itfs[].weightStrategy
    with: {<<: *itf, instanceTypesWeights: [{instanceType: m5.large, weight: 2}]}
    valid: [custom]
    source: *spec
  - {input: "itfs[].migrationHealthinessThreshold", with: *itf, valid: [0, 100], invalid: [101], source: *spec}
  - {input: "itfs[].defaultStaticTargetGroup.percentage", with: *itf, valid: [0.1, 10], invalid: [0.09, 10.1], source: *spec}
  - {input: "itfs[].loadBalancers[].listenerRules[].staticTargetGroup.percentage", with: *itf, valid: [0.1, 10], invalid: [0.09, 10.1], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].protocol", with: *itf, valid: [HTTP, HTTPS], invalid: [HTPS], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].healthCheckProtocol", with: *itf, valid: [HTTP, HTTPS], invalid: [HTPS], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].protocolVersion", with: *itf, valid: [GRPC, HTTP1, HTTP2], invalid: [GPRC], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].port", with: *itf, valid: [1, 65535], invalid: [0, 65536], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].healthCheckIntervalSeconds", with: *itf, valid: [5, 300], invalid: [4, 301], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].healthCheckTimeoutSeconds", with: *itf, valid: [2, 120], invalid: [1, 121], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].healthyThresholdCount", with: *itf, valid: [2, 10], invalid: [1, 11], source: *spec}
  - {input: "itfs[].targetGroupConfigs[].unhealthyThresholdCount", with: *itf, valid: [2, 10], invalid: [1, 11], source: *spec}

  # Numbers that the provider does not send: any negative one, and 0 where that is listed as valid
  - {input: healthCheckGracePeriod, valid: [0], advised: [-5], source: *fields}
  - {input: healthCheckUnhealthyDurationBeforeReplacement, valid: [0], advised: [-5], source: *fields}
  - {input: "signals[].timeout", valid: [0], advised: [-5], source: *fields}
  - {input: minSize, advised: [-5], source: *fields}
  - {input: desiredCapacity, advised: [-5], source: *fields}
  - {input: maxSize, advised: [-5], source: *fields}
  - {input: "ebsBlockDevices[].volumeSize", valid: [0], advised: [-5], source: &blockDevicesFields "provider:spotinst/elastigroup_aws_block_devices/fields_spotinst_elastigroup_aws_block_devices.go"}
  - {input: "ebsBlockDevices[].iops", valid: [0], advised: [-5], source: *blockDevicesFields}
  - {input: "ebsBlockDevices[].throughput", valid: [0], advised: [-5], source: *blockDevicesFields}
  - {input: "ebsBlockDevices[].dynamicVolumeSize.baseSize", advised: [-5], source: *blockDevicesFields}
  - {input: "ebsBlockDevices[].dynamicVolumeSize.sizePerResourceUnit", advised: [-5], source: *blockDevicesFields}
  - {input: "ebsBlockDevices[].dynamicIops.baseSize", advised: [-5], source: *blockDevicesFields}
  - {input: "ebsBlockDevices[].dynamicIops.sizePerResourceUnit", advised: [-5], source: *blockDevicesFields}
  - {input: "resourceRequirements[].requiredVcpuMinimum", with: *byAttributes, valid: [0], advised: [-5], source: &instanceTypesFields "provider:spotinst/elastigroup_aws_instance_types/fields_spotinst_elastigroup_aws_instance_types.go"}
  - {input: "resourceRequirements[].requiredVcpuMaximum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypesFields}
  - {input: "resourceRequirements[].requiredMemoryMinimum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypesFields}
  - {input: "resourceRequirements[].requiredMemoryMaximum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypesFields}
  - {input: "resourceRequirements[].requiredGpuMinimum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypesFields}
  - {input: "resourceRequirements[].requiredGpuMaximum", with: *byAttributes, valid: [0], advised: [-5], source: *instanceTypesFields}
  - {input: integrationEcs.autoscaleDown.evaluationPeriods, valid: [0], advised: [-5], source: &integrationsFields "provider:spotinst/elastigroup_aws_integrations/fields_spotinst_elastigroup_aws_integrations.go"}
  - {input: integrationEcs.autoscaleHeadroom.cpuPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationEcs.autoscaleHeadroom.memoryPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationEcs.autoscaleHeadroom.numOfUnits, advised: [-5], source: *integrationsFields}
  - {input: integrationKubernetes.autoscaleDown.evaluationPeriods, valid: [0], advised: [-5], source: *integrationsFields}
  - {input: integrationKubernetes.autoscaleHeadroom.cpuPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationKubernetes.autoscaleHeadroom.memoryPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationKubernetes.autoscaleHeadroom.numOfUnits, advised: [-5], source: *integrationsFields}
  - {input: integrationNomad.autoscaleDown.evaluationPeriods, valid: [0], advised: [-5], source: *integrationsFields}
  - {input: integrationNomad.autoscaleHeadroom.cpuPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationNomad.autoscaleHeadroom.memoryPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationNomad.autoscaleHeadroom.numOfUnits, advised: [-5], source: *integrationsFields}
  - {input: integrationDockerSwarm.autoscaleDown.evaluationPeriods, valid: [0], advised: [-5], source: *integrationsFields}
  - {input: integrationDockerSwarm.autoscaleHeadroom.cpuPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationDockerSwarm.autoscaleHeadroom.memoryPerUnit, advised: [-5], source: *integrationsFields}
  - {input: integrationDockerSwarm.autoscaleHeadroom.numOfUnits, advised: [-5], source: *integrationsFields}
  - {input: integrationEcs.autoscaleDown.maxScaleDownPercentage, valid: [0], advised: [-5], source: *integrationsFields}
  - {input: integrationKubernetes.autoscaleDown.maxScaleDownPercentage, valid: [0], advised: [-5], source: *integrationsFields}
  - {input: integrationDockerSwarm.autoscaleDown.maxScaleDownPercentage, valid: [0], advised: [-5], source: *integrationsFields}
  - {input: integrationDockerSwarm.masterPort, valid: [0], advised: [-5], source: &dockerSwarmFields "provider:spotinst/elastigroup_aws_integrations/fields_spotinst_elastigroup_aws_integrations_docker_swarm.go"}
  - {input: integrationDockerSwarm.autoscaleCooldown, valid: [0], advised: [-5], source: *dockerSwarmFields}
  - {input: integrationEcs.autoscaleCooldown, valid: [0], advised: [-5], source: &ecsFields "provider:spotinst/elastigroup_aws_integrations/fields_spotinst_elastigroup_aws_integrations_ecs.go"}
  - {input: integrationKubernetes.autoscaleCooldown, valid: [0], advised: [-5], source: &kubernetesFields "provider:spotinst/elastigroup_aws_integrations/fields_spotinst_elastigroup_aws_integrations_kubernetes.go"}
  - {input: integrationNomad.masterPort, valid: [0], advised: [-5], source: &nomadFields "provider:spotinst/elastigroup_aws_integrations/fields_spotinst_elastigroup_aws_integrations_nomad.go"}
  - {input: integrationNomad.autoscaleCooldown, valid: [0], advised: [-5], source: *nomadFields}
  - {input: cpuOptions.threadsPerCore, advised: [-5], source: *launch}
  - {input: metadataOptions.httpPutResponseHopLimit, advised: [-5], source: *launch}
  - {input: "itfs[].migrationHealthinessThreshold", with: *itf, advised: [-5], source: *launch}
  - {input: "itfs[].targetGroupConfigs[].port", with: *itf, advised: [-5], source: *launch}
  - {input: "itfs[].targetGroupConfigs[].healthCheckIntervalSeconds", with: *itf, advised: [-5], source: *launch}
  - {input: "itfs[].targetGroupConfigs[].healthCheckTimeoutSeconds", with: *itf, advised: [-5], source: *launch}
  - {input: "itfs[].targetGroupConfigs[].healthyThresholdCount", with: *itf, advised: [-5], source: *launch}
  - {input: "itfs[].targetGroupConfigs[].unhealthyThresholdCount", with: *itf, advised: [-5], source: *launch}
  - {input: "scalingUpPolicies[].period", valid: [0], advised: [-5], source: &scalingPoliciesFields "provider:spotinst/elastigroup_aws_scaling_policies/fields_spotinst_elastigroup_aws_scaling_policies.go"}
  - {input: "scalingUpPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingUpPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingDownPolicies[].period", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingDownPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingDownPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingTargetPolicies[].period", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingTargetPolicies[].evaluationPeriods", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingTargetPolicies[].cooldown", valid: [0], advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingUpPolicies[].threshold", advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingUpPolicies[].stepAdjustments[].threshold", with: *steps, advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingDownPolicies[].threshold", advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingDownPolicies[].stepAdjustments[].threshold", with: {"scalingDownPolicies[]": {}}, advised: [-5], source: *scalingPoliciesFields}
  - {input: "scalingTargetPolicies[].target", advised: [-5], source: *scalingPoliciesFields}
  - {input: drainingTimeout, valid: [0], advised: [-5], source: *strategy}
  - {input: spotPercentage, advised: [-5], source: *strategy}
  - {input: immediateOdRecoverThreshold, advised: [-5], source: *strategy}
  - {input: updatePolicy.rollConfig.strategy.onFailure.batchNum, valid: [0], advised: [-5], source: *resource}
  - {input: updatePolicy.rollConfig.waitForRollPercentage, advised: [-5], source: *resource}
  - {input: updatePolicy.rollConfig.waitForRollTimeout, advised: [-5], source: *resource}
  - {input: updatePolicy.rollConfig.strategy.batchMinHealthyPercentage, advised: [-5], source: *resource}
  - {input: updatePolicy.rollConfig.strategy.onFailure.drainingTimeout, advised: [-5], source: *resource}
