resource:
  oceanId: o-0a1b2c3d
  name: web
  imageId: ami-0a1b2c3d4e5f60718
  securityGroupIds: [sg-0a1b2c3d]
  instanceTypes: [m5.large, m6i.large]
  attributes: [{key: stack, value: web}]
  autoscaleHeadrooms: [{numOfUnits: 2, cpuPerUnit: 1024, memoryPerUnit: 2048}]
defaults:
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  strategies[].spotPercentage: -1
boundaries:
  - input: name
    invalid: [""]
    source: openapi:api/services/ocean/ecs/schemas/oceanClusterLaunchSpec-create.yaml
  - input: oceanId
    invalid: ["", ols-0a1b2c3d]
    source: openapi:api/services/ocean/ecs/schemas/oceanClusterLaunchSpec-create.yaml
  - input: instanceMetadataOptions.httpTokens
    valid: [optional, required]
    invalid: [enabled]
    source: openapi:api/services/ocean/ecs/schemas/launchSpecInstanceMetadataOptions.yaml
  - input: securityGroupIds
    invalid: [{$repeat: ["sg-#"], times: 17}]
    advised: [[default]]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json
  - input: strategies[].spotPercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: openapi:api/services/ocean/ecs/schemas/oceanClusterLaunchSpec-create.yaml
  - input: autoscaleHeadrooms[].memoryPerUnit
    valid: [0]
    advised: [-1]
    source: openapi:api/services/ocean/ecs/schemas/oceanClusterLaunchSpec-create.yaml
  - input: blockDeviceMappings[].ebs
    with: {"blockDeviceMappings[].deviceName": /dev/xvda}
    valid: [{volumeType: io1, iops: 3000}]
    invalid: [{volumeType: io1}]
    advised: [null]
    source: boto/botocore:botocore/data/ec2/2016-11-15/service-2.json

  # Numbers that the provider drops
  - input: blockDeviceMappings[].ebs
    with: {"blockDeviceMappings[].deviceName": /dev/xvda}
    valid: [{volumeType: gp3, volumeSize: 0, iops: 0, throughput: 0}]
    advised:
      - {volumeType: gp3, volumeSize: -5}
      - {volumeType: gp3, iops: -5}
      - {volumeType: gp3, throughput: -5}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: -5, resource: CPU, sizePerResourceUnit: 20}}
      - {volumeType: gp3, dynamicVolumeSize: {baseSize: 50, resource: CPU, sizePerResourceUnit: -5}}
    source: provider:spotinst/ocean_ecs_launch_spec/fields_spotinst_ocean_ecs_launch_spec.go
