# statefulNodeAzure.yaml has the cases for the rows that both types share.
resource:
  region: eastus
  resourceGroupName: shop
  os: Linux
  zones: ["1", "2", "3"]
  minSize: 1
  desiredCapacity: 2
  maxSize: 4
  fallbackToOnDemand: true
  vmSizes: {odSizes: [standard_d2s_v5], spotSizes: [standard_d2s_v5, standard_d2as_v5]}
  images:
    - marketplaces: [{publisher: Canonical, offer: ubuntu-24_04-lts, sku: server, version: latest}]
  login: {userName: azureuser, sshPublicKey: ssh-ed25519 AAAAC3Nz}
  network:
    resourceGroupName: shop
    virtualNetworkName: shop
    networkInterfaces: [{isPrimary: true, assignPublicIp: false, subnetName: apps}]
  scalingUpPolicies:
    - &policy
      policyName: cpu
      namespace: Microsoft.Compute
      metricName: Percentage CPU
      statistic: average
      operator: gt
      threshold: 70
      period: 60
      evaluationPeriods: 5
      cooldown: 300
      action: {type: adjustment, adjustment: "1"}
  scalingDownPolicies:
    - {<<: *policy, policyName: idle, operator: lt, threshold: 20}
  schedulingTasks: [{isEnabled: true, type: scale, cronExpression: "0 7 * * 1-5", scaleTargetCapacity: "2"}]
defaults:
  availabilityVsCost: -1
  health.unhealthyDuration: -1
  onDemandCount: -1
  osDisk.sizeGb: -1
  scalingDownPolicies[].isEnabled: true
  scalingUpPolicies[].isEnabled: true
  spotPercentage: -1
  vmSizes.spotSizeAttributes.minCpu: -1
  vmSizes.spotSizeAttributes.minMemory: -1
  vmSizes.spotSizeAttributes.minStorage: -1
  vmSizes.spotSizeAttributes.maxCpu: -1
  vmSizes.spotSizeAttributes.maxMemory: -1
  vmSizes.spotSizeAttributes.maxStorage: -1
spot_defaults:
  openapi:api/services/elastigroup/azure/spotVms/schemas/elastigroupVm-strategy.yaml:
    spotPercentage: 100
    drainingTimeout: 120
    revertToSpot.performAt: always
variants:
  - {minSize: null, desiredCapacity: null, maxSize: null}
  - {images: [{galleryImages: [{galleryName: shop, imageName: specialized, version: latest}]}], login: null}
  - {security: {securityType: Standard, secureBootEnabled: false, vtpmEnabled: false, confidentialOsDiskEncryption: false}}
  # A task or an action may carry numbers that its type does not read.
  - {"schedulingTasks[]": {type: scale, scaleMinCapacity: "1", adjustment: "0", adjustmentPercentage: "0", batchSizePercentage: "0", gracePeriod: "0"}}
  - {"schedulingTasks[]": {type: scaleUp, adjustment: "1", scaleMinCapacity: "-1", scaleTargetCapacity: "-2", scaleMaxCapacity: "-3"}}
  - {"scalingUpPolicies[].action": {type: adjustment, adjustment: "1", minimum: "2", maximum: "0"}}
  - {"scalingDownPolicies[].action": {type: adjustment, adjustment: "1", minimum: "2", maximum: "0"}}
  - {"scalingDownPolicies[].action": {type: updateCapacity, minimum: "0", target: "1", maximum: "2"}}
boundaries:
  # Shared rows
  - input: os
    valid: [Linux]
    invalid: [Ubuntu]
    source: &az openapi:api/services/elastigroup/azure/spotVms/schemas/createElastigroupSpotVMs.yaml
  - input: security.securityType
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security: {securityType: ConfidentialVM, secureBootEnabled: true, vtpmEnabled: true, confidentialOsDiskEncryption: true}}
    valid: [ConfidentialVM]
    invalid: [TrustedLaunch]
    source: *az
  - input: images[].marketplaces[].sku
    valid: [server]
    invalid: [server-arm64]
    source: Azure/WALinuxAgent:tests_e2e/test_suites/images.yml
  - input: revertToSpot.performAt
    valid: [never, always]
    invalid: [alway]
    source: *az
  - input: optimizationWindows
    with: {revertToSpot.performAt: timeWindow}
    valid: [["Mon:19:46-Tue:20:46"]]
    invalid: [null]
    source: *az
  - input: tags[].key
    valid: [cost center, {$repeat: a, times: 512}]
    invalid: [a/b, {$repeat: a, times: 513}]
    source: &tags MicrosoftDocs/azure-docs:articles/azure-resource-manager/management/tag-resources.md
  - input: tags[].value
    with: {"tags[].key": env}
    valid: [{$repeat: a, times: 256}]
    invalid: [{$repeat: a, times: 257}]
    source: *tags

  # Capacity and strategy
  - input: minSize
    valid: [0, 2, null]
    invalid: [3]
    source: *az
  - input: desiredCapacity
    valid: [1, 4]
    invalid: [5]
    source: *az
  - input: maxSize
    valid: [2]
    invalid: [1, null]
    reported_at: desiredCapacity
    source: &azroot provider:spotinst/azure_v3/elastigroup_azure/fields_spotinst_elastigroup_azure.go
  - input: desiredCapacity
    invalid: [0, null]
    reported_at: minSize
    source: *azroot
  - input: onDemandCount
    valid: [-1, 0, 2]
    invalid: [-2]
    source: &azstrat provider:spotinst/azure_v3/elastigroup_azure_strategy/fields_spotinst_elastigroup_azure_strategy.go
  - input: onDemandCount
    with: {spotPercentage: 50}
    valid: [-1]
    invalid: [0, 2]
    source: *azstrat
  - input: spotPercentage
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: *azstrat
  - input: availabilityVsCost
    valid: [-1, 0, 100]
    invalid: [-2, 101]
    source: *azstrat
  - input: preferredZones[]
    with: {zones: null}
    valid: ["1", "2", "3"]
    invalid: ["0", "4"]
    source: *az
  - input: preferredZones[]
    with: {zones: ["1", "3"]}
    valid: ["1"]
    invalid: ["2"]
    source: *az
  - input: capacityReservation.utilizationStrategy
    valid: [utilizeOverSpot, utilizeOverOD]
    invalid: [utiliseOverSpot]
    source: *az

  # Image, login and software
  - input: images
    valid:
      - [{customs: [{imageName: base, resourceGroupName: shop}]}]
    invalid:
      - null
      - [{}]
      - [{customs: [{imageName: base}], galleryImages: [{imageName: base}]}]
      - [{marketplaces: [{sku: server}], customs: [{imageName: base}]}]
    source: *az
  - input: login
    valid:
      - {userName: azureuser, password: Made-up-42}
    invalid:
      - null
      - {userName: azureuser, password: Made-up-42, sshPublicKey: ssh-ed25519 AAAAC3Nz}
    source: *az
  - input: customData
    valid: [ZWNobyBoaQ==, ZWNob=ZWNobyBoaQ==]
    invalid: [echo hi]
    source: provider:spotinst/resource_spotinst_elastigroup_azure_v3_test.go
  - input: extensions[].protectedSettings
    with: {"extensions[].protectedSettingsFromKeyVault": {secretUrl: "https://shop.vault.azure.net/secrets/setup/1", sourceVault: shop}}
    valid: [null]
    invalid: [{script: ZWNobyBoaQ==}]
    source: &azdocs provider:docs/resources/elastigroup_azure.md
  - input: extensions[].protectedSettings
    valid: [{script: ZWNobyBoaQ==}]
    source: *azdocs

  # Network and tags
  - input: network.networkInterfaces
    valid:
      - [{isPrimary: true}, {isPrimary: false}]
    invalid:
      - [{isPrimary: true}, {isPrimary: true}]
    advised:
      - [{isPrimary: false}]
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/1557
  - input: network.networkInterfaces[].additionalIpConfigs[].privateIpVersion
    valid: [IPv4, IPv6, IPV4]
    invalid: [IP-v4]
    source: *az
  - input: tags
    advised:
      - [{key: env, value: a}, {key: env, value: b}]
    source: *az

  # Scaling
  - input: scalingUpPolicies[].source
    valid: [azureMonitor, spotMetrics]
    invalid: [azure_monitor, cloudWatch, stackdriver]
    source: *az
  - input: scalingUpPolicies[].statistic
    valid: [average, sampleCount, sum, minimum, maximum]
    invalid: [averge]
    source: *az
  - input: scalingUpPolicies[].operator
    valid: [gt, gte, lt, lte]
    invalid: [ge, ">"]
    source: *az
  - input: scalingDownPolicies[].operator
    valid: [lte]
    invalid: [le]
    source: *az
  - input: scalingUpPolicies[].unit
    valid: [Count, Bytes, Percent, CountPerSecond, Milliseconds, BytesPerSecond, Seconds]
    invalid: [percnt]
    source: *az
  - input: scalingUpPolicies[].action.type
    valid: [adjustment]
    invalid: [adjustmnt, update_capacity]
    source: *az
  - input: scalingUpPolicies[].action.adjustment
    valid: ["2"]
    invalid: [null]
    source: *az
  - input: scalingUpPolicies[].action.minimum
    with: {"scalingUpPolicies[].action": {type: updateCapacity, minimum: "1", target: "2", maximum: "4"}}
    valid: ["2"]
    invalid: ["3", null]
    source: *az
  - input: scalingUpPolicies[].action.target
    with: {"scalingUpPolicies[].action": {type: updateCapacity, minimum: "1", target: "2", maximum: "4"}}
    valid: ["1", "4"]
    invalid: ["5", null]
    source: *az
  - input: scalingUpPolicies[].action.maximum
    with: {"scalingUpPolicies[].action": {type: updateCapacity, minimum: "1", target: "2", maximum: "4"}}
    valid: ["2"]
    invalid: [null]
    source: *az

  # Scheduled tasks
  - input: schedulingTasks[].type
    with: {"schedulingTasks[]": {scaleMinCapacity: "1", adjustment: "1", adjustmentPercentage: "10", batchSizePercentage: "20", gracePeriod: "60"}}
    valid: [scale, scaleUp, scaleDown, scaleUpPercentage, percentageScaleDown, deployment]
    invalid: [scale_up, deploymnt]
    source: *az
  # The spec and the docs put the words in different orders, so both orders pass.
  - input: schedulingTasks[].type
    with: {"schedulingTasks[].adjustmentPercentage": "10"}
    valid: [percentageScaleUp, scaleDownPercentage]
    source: *azdocs
  - input: schedulingTasks[].scaleTargetCapacity
    valid: ["0"]
    invalid: [null, "-1", two]
    source: *az
  - input: schedulingTasks[].scaleMinCapacity
    with: {"schedulingTasks[].scaleTargetCapacity": null}
    valid: ["0"]
    invalid: ["-1", two]
    source: *az
  - input: schedulingTasks[].scaleMaxCapacity
    with: {"schedulingTasks[].scaleTargetCapacity": null}
    valid: ["0"]
    invalid: ["-1", two]
    source: *az
  - input: schedulingTasks[].scaleMinCapacity
    valid: ["2"]
    invalid: ["3"]
    source: *az
  - input: schedulingTasks[].scaleTargetCapacity
    with: {"schedulingTasks[].scaleMaxCapacity": "4"}
    valid: ["4"]
    invalid: ["5"]
    source: *az
  - input: schedulingTasks[].adjustment
    with: {"schedulingTasks[]": {type: scaleUp}}
    valid: ["1"]
    invalid: [null, "0", "1.5"]
    source: *az
  - input: schedulingTasks[].adjustment
    with: {"schedulingTasks[]": {type: scaleDown}}
    valid: ["1"]
    invalid: [null, "0", "1.5"]
    source: *az
  - input: schedulingTasks[].adjustmentPercentage
    with: {"schedulingTasks[]": {type: scaleUpPercentage}}
    valid: ["1", "100"]
    invalid: [null, "0", "101", 10%]
    source: *az
  - input: schedulingTasks[].adjustmentPercentage
    with: {"schedulingTasks[]": {type: scaleDownPercentage}}
    valid: ["1", "100"]
    invalid: [null, "0", "101", 10%]
    source: *az
  - input: schedulingTasks[].adjustmentPercentage
    with: {"schedulingTasks[]": {type: percentageScaleUp}}
    valid: ["1", "100"]
    invalid: [null, "0", "101", 10%]
    source: *az
  - input: schedulingTasks[].adjustmentPercentage
    with: {"schedulingTasks[]": {type: percentageScaleDown}}
    valid: ["1", "100"]
    invalid: [null, "0", "101", 10%]
    source: *az
  - input: schedulingTasks[].batchSizePercentage
    with: {"schedulingTasks[]": {type: deployment, batchSizePercentage: "20", gracePeriod: "60"}}
    valid: ["1", "100"]
    invalid: [null, "0", "101", 20%]
    source: *az
  - input: schedulingTasks[].gracePeriod
    with: {"schedulingTasks[]": {type: deployment, batchSizePercentage: "20", gracePeriod: "60"}}
    valid: ["1"]
    invalid: [null, "0", 5m]
    source: *az

  # Numbers that the provider drops
  - {input: "minSize", advised: [-1], source: *azroot}
  - {input: "desiredCapacity", advised: [-1], source: *azroot}
  - {input: "maxSize", advised: [-1], source: *azroot}
  - {input: "drainingTimeout", valid: [1], advised: [-1, 0], source: *azstrat}
  - {input: "signals[].timeout", valid: [60], advised: [-1, 0], source: *azstrat}
  - {input: "dataDisks[].sizeGb", advised: [-1, 0], source: &azlaunch "provider:spotinst/azure_v3/elastigroup_azure_launchspecification/fields_spotinst_elastigroup_azure_launchspecification.go"}
  - {input: "dataDisks[].lun", advised: [-1], source: *azlaunch}
  - {input: "health.gracePeriod", valid: [0], advised: [-1], source: "provider:spotinst/azure_v3/elastigroup_azure_health/fields_spotinst_elastigroup_azure_health.go"}
  - {input: "scalingUpPolicies[].cooldown", advised: [-1], source: &azscale "provider:spotinst/azure_v3/elastigroup_azure_scaling_policies/fields_spotinst_elastigroup_azure_scaling_policies.go"}
  - {input: "scalingUpPolicies[].evaluationPeriods", advised: [-1], source: *azscale}
  - {input: "scalingUpPolicies[].period", advised: [-1], source: *azscale}
  - {input: "scalingUpPolicies[].threshold", advised: [-1], source: *azscale}
  - {input: "scalingDownPolicies[].cooldown", advised: [-1], source: *azscale}
  - {input: "scalingDownPolicies[].evaluationPeriods", advised: [-1], source: *azscale}
  - {input: "scalingDownPolicies[].period", advised: [-1], source: *azscale}
  - {input: "scalingDownPolicies[].threshold", advised: [-1], source: *azscale}
