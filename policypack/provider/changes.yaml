# What an update, a replacement or a delete does to each type. `ChangeTable` in changes.py describes the keys.
# Read from Spot's Terraform provider 1.240.0, which Pulumi's wraps. `refused_per_docs`, `hides` and what running nodes
# miss come from Spot's docs and API spec.

aws/elastigroup:
  noun: group
  refused: [product, capacityUnit]
  commands: [statefulInstanceActions]
  unordered: [ebsBlockDevices, ephemeralBlockDevices, instanceTypesWeights, networkInterfaces, scalingDownPolicies,
    scalingTargetPolicies, scalingUpPolicies, scheduledTasks, signals, tags]
  kept_when_removed: [capacityUnit, drainingTimeout, ebsOptimized, maxSize, minSize]
  zero_when_removed: [desiredCapacity, spotPercentage]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  roll:
    reach: instances
    never: [updatePolicy, statefulDeallocation, waitForCapacity, waitForCapacityTimeout]
  new_nodes_only: [imageId, images, userData, metadataOptions, securityGroups, iamInstanceProfile, keyName,
    ebsBlockDevices, networkInterfaces]
  launch_settings: [availabilityZones, subnetIds, instanceTypesSpots, instanceTypesOndemand, onDemandTypes,
    resourceRequirements, cpuCredits, cpuOptions, ebsOptimized, enableMonitoring, ephemeralBlockDevices, elasticIps,
    privateIps, placementTenancy, shutdownScript, elasticLoadBalancers, targetGroupArns, itfs, region,
    resourceTagSpecifications, restrictSingleAz, persistRootDevice, persistBlockDevices, persistPrivateIp,
    blockDevicesMode]
  allow_lists: [availabilityZones, subnetIds, instanceTypesSpots, onDemandTypes]
  persistence:
    disks: [persistRootDevice, persistBlockDevices]
    others: [persistPrivateIp]
    hides: {persistRootDevice: [imageId]}
    delete_options: statefulDeallocation
    deletes_disks: shouldDeleteVolumes
    without_options: keeps

aws/managedInstance:
  noun: managed instance
  refused: [product]
  commands: [managedInstanceAction]
  unordered: [loadBalancers, networkInterfaces, preferredTypes, scheduledTasks, tags]
  kept_when_removed: [ebsOptimized]
  new_nodes_only: [imageId, userData, metadataOptions, securityGroupIds, iamInstanceProfile, keyPair]
  persistence:
    disks: [persistRootDevice, persistBlockDevices]
    others: [persistPrivateIp]
    hides: {persistRootDevice: [imageId]}
    delete_options: deletes[]
    deletes_disks: shouldDeleteVolumes
    without_options: deletes

aws/beanstalk:
  noun: group
  refused: [region, product, beanstalkEnvironmentName, beanstalkEnvironmentId]
  unordered: [scheduledTasks]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]

aws/mrScalar:
  noun: EMR scaler
  replaces: [clusterId, coreUnit, taskUnit]
  refused: [additionalInfo, additionalPrimarySecurityGroups, additionalReplicaSecurityGroups, applications,
    availabilityZones, bootstrapActionsFiles, configurationsFiles, coreInstanceTypes, coreLifecycle, customAmiId,
    ebsRootVolumeSize, ec2KeyName, jobFlowRole, keepJobFlowAlive, logUri, managedPrimarySecurityGroup,
    managedReplicaSecurityGroup, masterEbsBlockDevices, masterInstanceTypes, masterLifecycle, masterTarget, region,
    releaseLabel, repoUpgradeOnBoot, retries, securityConfig, serviceAccessSecurityGroup, serviceRole, stepsFiles,
    strategy, tags, taskInstanceTypes, taskLifecycle]
  ignored: [visibleToAllUsers]
  unordered: [applications, bootstrapActionsFiles, configurationsFiles, coreEbsBlockDevices, coreScalingDownPolicies,
    coreScalingUpPolicies, instanceWeights, masterEbsBlockDevices, scheduledTasks, stepsFiles, tags,
    taskEbsBlockDevices, taskScalingDownPolicies, taskScalingUpPolicies]
  zero_when_removed: [coreDesiredCapacity, coreMinSize, coreMaxSize, taskDesiredCapacity, taskMinSize, taskMaxSize]
  sizes:
    - {target: coreDesiredCapacity, min: coreMinSize, max: coreMaxSize}
    - {target: taskDesiredCapacity, min: taskMinSize, max: taskMaxSize}

aws/ocean:
  noun: cluster
  refused_per_docs: [region]
  commands: [attachLoadBalancers, detachLoadBalancers]
  unordered: [startupTaints, tags]
  kept_when_removed: [desiredCapacity, minSize]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  roll:
    reach: cluster
    conditioned: [subnetIds, whitelists, blacklists, userData, imageId, securityGroups, keyName, iamInstanceProfile,
      associatePublicIpAddress, loadBalancers, instanceMetadataOptions, ebsOptimized, rootVolumeSize]
  new_nodes_only: [imageId, userData, instanceMetadataOptions, securityGroups, iamInstanceProfile, keyName,
    associatePublicIpAddress, blockDeviceMappings, rootVolumeSize]
  launch_settings: [subnetIds, whitelists, blacklists, filters, loadBalancers, ebsOptimized, monitoring,
    associateIpv6Address, primaryIpv6, instanceStorePolicy, reservedEnis, resourceTagSpecifications, startupTaints,
    useAsTemplateOnly]
  allow_lists: [subnetIds, whitelists]
  deny_lists: [blacklists]
  controller_id: controllerId

aws/oceanLaunchSpec:
  noun: launch spec
  replaces: [oceanId]
  ignored: [createOptions]
  create_only: [createOptions]
  unordered: [autoscaleHeadrooms, elasticIpPools, labels, schedulingTasks, startupTaints, tags, taints]
  sizes: [{min: "resourceLimits[].minInstanceCount", max: "resourceLimits[].maxInstanceCount"}]
  roll:
    reach: nodes
    never: [updatePolicy, createOptions, deleteOptions]
    resent: userData
  new_nodes_only: [imageId, images, userData, instanceMetadataOptions, securityGroups, iamInstanceProfile,
    associatePublicIpAddress, blockDeviceMappings, rootVolumeSize]
  launch_settings: [subnetIds, instanceTypes, instanceTypesFilters, labels, taints, startupTaints, loadBalancers,
    elasticIpPools, ephemeralStorages, instanceStorePolicy, reservedEnis, capacityReservations]
  allow_lists: [subnetIds, instanceTypes]

aws/oceanExtendedResourceDefinition:
  refused_per_docs: [name]

aws/suspension:
  noun: suspension
  replaces: [groupId]

ecs/ocean:
  noun: cluster
  refused_per_docs: [region]
  unordered: [scheduledTasks, tags]
  kept_when_removed: [desiredCapacity, minSize, maxSize]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  roll:
    reach: cluster
    # The provider means to list securityGroupIds too, but gives it the name that it has on Ocean for Kubernetes.
    conditioned: [subnetIds, whitelists, blacklists, userData, imageId, keyPair, iamInstanceProfile,
      associatePublicIpAddress, blockDeviceMappings, optimizeImages, instanceMetadataOptions]
  new_nodes_only: [imageId, userData, instanceMetadataOptions, securityGroupIds, iamInstanceProfile, keyPair,
    associatePublicIpAddress, blockDeviceMappings]
  launch_settings: [subnetIds, whitelists, blacklists, filters, optimizeImages, ebsOptimized, monitoring, clusterName,
    useAsTemplateOnly]
  allow_lists: [subnetIds, whitelists]
  deny_lists: [blacklists]

ecs/oceanLaunchSpec:
  noun: launch spec
  unordered: [attributes, autoscaleHeadrooms, schedulingTasks, strategies, tags]
  new_nodes_only: [imageId, images, userData, instanceMetadataOptions, securityGroupIds, iamInstanceProfile,
    blockDeviceMappings]

azure/oceanNp:
  noun: cluster
  refused_per_docs: [osType]
  ignored: [controllerClusterId, aksClusterName, aksResourceGroupName, aksRegion, aksInfrastructureResourceGroupName]
  unordered: &aks-unordered [headrooms, taints]
  sizes: [{min: minCount, max: maxCount}]
  roll:
    reach: cluster
    narrowed_by: [vngIds, nodePoolNames, nodeNames]
    # Spot applies the last three to running nodes by itself, so they are no launch settings.
    conditioned: &aks-conditioned [availabilityZones, maxPodsPerNode, enableNodePublicIp, osDiskSizeGb, osDiskType,
      osSku, kubernetesVersion, vnetSubnetIds, podSubnetIds, labels, taints, tags]
  new_nodes_only: &aks-nodes [kubernetesVersion, osSku, osDiskSizeGb, osDiskType, enableNodePublicIp, encryptionAtHost,
    maxPodsPerNode, linuxOsConfigs]
  launch_settings: &aks-launch [availabilityZones, vnetSubnetIds, podSubnetIds, filters, localDnsProfiles, osType]
  allow_lists: [availabilityZones]
  controller_id: controllerClusterId

azure/oceanNpVirtualNodeGroup:
  noun: node group
  refused_per_docs: [osType]
  unordered: *aks-unordered
  sizes: [{min: minCount, max: maxCount}]
  roll:
    reach: cluster
    narrowed_by: [vngIds, nodePoolNames, nodeNames]
    conditioned: *aks-conditioned
  new_nodes_only: *aks-nodes
  launch_settings: *aks-launch
  allow_lists: [availabilityZones]

index/elastigroupAzureV3:
  noun: group
  refused: [resourceGroupName, os]
  unordered: [loadBalancers, managedServiceIdentities, secrets, tags]
  kept_when_removed: [drainingTimeout, minSize, maxSize]
  zero_when_removed: [desiredCapacity]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  new_nodes_only: [images, customData, userData, login, security]

index/statefulNodeAzure:
  noun: stateful node
  refused: [resourceGroupName]
  refused_per_docs: [region, os]
  ignored: [importVms]
  create_only: [importVms]
  commands: [updateStates, attachDataDisks, detachDataDisks]
  unordered: [extensions, loadBalancers, managedServiceIdentities, proximityPlacementGroups, schedulingTasks, secrets,
    tags]
  kept_when_removed: [customData, dataDisksPersistenceMode, description, osDiskPersistenceMode, preferredZone,
    shutdownScript, userData]
  new_nodes_only: [image, customData, userData, login, security]
  persistence:
    disks: [shouldPersistOsDisk, shouldPersistDataDisks]
    others: [shouldPersistNetwork]
    hides:
      shouldPersistOsDisk: [image, login, customData, shutdownScript]
      shouldPersistNetwork: [network.networkInterfaces]
    delete_options: deletes[]
    deletes_disks: diskShouldDeallocate
    without_options: fails

gcp/elastigroup:
  noun: group
  unordered: [backendServices, disks, gpu, labels, metadatas, scalingDownPolicies, scalingUpPolicies, scheduledTasks,
    subnets]
  kept_when_removed: [minSize, maxSize]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  new_nodes_only: [disks, startupScript, serviceAccount, shieldedInstanceConfig]

gke/elastigroup:
  noun: group
  refused: [clusterId, clusterZoneName]
  ignored: [nodeImage]
  unordered: [backendServices, disks, gpu, labels, metadatas, scalingDownPolicies, scalingUpPolicies]
  kept_when_removed: [minSize, maxSize]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  new_nodes_only: [disks, startupScript, serviceAccount, shieldedInstanceConfig]

gke/oceanImport:
  noun: cluster
  refused: [clusterName, location]
  ignored: [controllerClusterId]
  unordered: [backendServices]
  kept_when_removed: [controllerClusterId, autoscaler, shieldedInstanceConfig]
  zero_when_removed: [desiredCapacity, minSize, maxSize]
  sizes: [{target: desiredCapacity, min: minSize, max: maxSize}]
  roll:
    reach: cluster
    never: [updatePolicy, controllerClusterId]
    conditioned: [backendServices, rootVolumeType, whitelists]
  new_nodes_only: [rootVolumeType, shieldedInstanceConfig]
  launch_settings: [backendServices, whitelists, blacklists, filters, useAsTemplateOnly]
  allow_lists: [whitelists]
  deny_lists: [blacklists]
  controller_id: controllerClusterId

gke/oceanLaunchSpec:
  noun: launch spec
  replaces: [nodePoolName]
  refused: [serviceAccount]
  refused_per_docs: ["networkInterfaces[].aliasIpRanges"]
  ignored: [createOptions]
  create_only: [createOptions]
  unordered: [autoscaleHeadrooms, labels, metadatas, networkInterfaces, schedulingTasks, taints]
  kept_when_removed: [instanceTypes, labels, metadatas, name, restrictScaleDown, rootVolumeSize, rootVolumeType,
    serviceAccount, shieldedInstanceConfig, sourceImage, storage, tags, taints]
  sizes: [{min: resourceLimits.minInstanceCount, max: resourceLimits.maxInstanceCount}]
  roll:
    reach: nodes
    never: [updatePolicy, createOptions]
  new_nodes_only: [sourceImage, metadatas, shieldedInstanceConfig, rootVolumeSize, rootVolumeType]
  launch_settings: [instanceTypes, filters, labels, taints, tags, networkInterfaces, storage]
  allow_lists: [instanceTypes]

gke/oceanLaunchSpecImport:
  noun: launch spec
  replaces: [nodePoolName, oceanId]

aws/account:
  noun: Spot account
  replaces: [name]

index/account:
  noun: Spot account
  ignored: [name]

aws/credentials:
  noun: credentials
  replaces: [accountId, iamrole]

index/credentialsAzure:
  noun: credentials
  replaces: [accountId, clientId, clientSecret, expirationDate, subscriptionId, tenantId]

index/credentialsGcp:
  noun: credentials
  replaces: [accountId, authProviderX509CertUrl, authUri, clientEmail, clientId, clientX509CertUrl, privateKey,
    privateKeyId, projectId, tokenUri, type]

organization/user:
  noun: user
  ignored: [email, firstName, lastName, password, role]
  unordered: [policies]
  kept_when_removed: [password]

organization/programmaticUser:
  noun: user
  ignored: [name, description, accounts]
  unordered: [accounts, policies]

index/notificationCenter:
  ignored: [privacyLevel]
  unordered: [registeredUsers]

oceancd/rolloutSpec:
  ignored: [rolloutSpecName]

oceancd/strategy:
  ignored: [strategyName]

oceancd/verificationProvider:
  ignored: [name]

oceancd/verificationTemplate:
  ignored: [name]
