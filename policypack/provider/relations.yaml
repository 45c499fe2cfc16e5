# How one resource refers to another. `_Row` in relations.py describes the keys.
relations:
  # Between Spot resources
  - {name: cluster, inverse: groups, to: aws/ocean, from: {aws/oceanLaunchSpec: [oceanId]}}
  - {name: cluster, inverse: groups, to: azure/oceanNp, from: {azure/oceanNpVirtualNodeGroup: [oceanId]}}
  - {name: cluster, inverse: groups, to: ecs/ocean, from: {ecs/oceanLaunchSpec: [oceanId]}}
  - name: cluster
    inverse: groups
    to: gke/oceanImport
    from: {gke/oceanLaunchSpec: [oceanId], gke/oceanLaunchSpecImport: [oceanId]}
  - name: extendedResources
    inverse: clusters
    to: aws/oceanExtendedResourceDefinition
    from: {aws/ocean: ["autoscaler.extendedResourceDefinitions[]"]}
  - {name: strategy, to: oceancd/strategy, by: strategyName, from: {oceancd/rolloutSpec: [strategy.strategyName]}}
  - name: templates
    to: oceancd/verificationTemplate
    by: name
    from:
      oceancd/strategy:
        - canary.steps[].verification.templateNames[]
        - canary.backgroundVerification.templateNames[]
        - rolling.steps[].verification.templateNames[]

  # AWS networks
  - name: subnets
    to: aws-subnet
    from:
      aws/elastigroup: ["subnetIds[]", "availabilityZones[]"]
      aws/managedInstance: ["subnetIds[]"]
      aws/ocean: ["subnetIds[]"]
      aws/oceanLaunchSpec: ["subnetIds[]"]
      ecs/ocean: ["subnetIds[]"]
      ecs/oceanLaunchSpec: ["subnetIds[]"]
      aws-load-balancer: ["subnets[]", "subnetMappings[].subnetId"]
      aws-classic-load-balancer: ["subnets[]"]
  - name: securityGroups
    to: aws-security-group
    from:
      aws/elastigroup: ["securityGroups[]"]
      aws/managedInstance: ["securityGroupIds[]"]
      aws/ocean: ["securityGroups[]"]
      aws/oceanLaunchSpec: ["securityGroups[]"]
      ecs/ocean: ["securityGroupIds[]"]
      ecs/oceanLaunchSpec: ["securityGroupIds[]"]
  - name: vpc
    to: aws-vpc
    from: {aws/managedInstance: [vpcId], aws-subnet: [vpcId], aws-security-group: [vpcId], aws-target-group: [vpcId]}
  - {name: group, inverse: rules, to: aws-security-group, from: {aws-security-group-rule: [securityGroupId]}}
  - {name: group, inverse: ingressRules, to: aws-security-group, from: {aws-ingress-rule: [securityGroupId]}}
  - {name: group, inverse: egressRules, to: aws-security-group, from: {aws-egress-rule: [securityGroupId]}}
  - name: group
    inverse: vpcAssociations
    to: aws-security-group
    from: {aws-security-group-association: [securityGroupId]}

  # AWS load balancers
  - name: targetGroups
    to: aws-target-group
    from:
      aws/elastigroup: ["targetGroupArns[]"]
      aws/managedInstance: ["loadBalancers[].arn"]
      aws/ocean: ["loadBalancers[].arn", "attachLoadBalancers[].arn"]
      aws/oceanLaunchSpec: ["loadBalancers[].arn"]
  - name: classicLoadBalancers
    to: aws-classic-load-balancer
    within: {region: region}
    from:
      aws/elastigroup: ["elasticLoadBalancers[]"]
      aws/managedInstance: ["loadBalancers[].name"]
      aws/ocean: ["loadBalancers[].name", "attachLoadBalancers[].name"]
      aws/oceanLaunchSpec: ["loadBalancers[].name"]
  - name: targetGroups
    inverse: listeners
    to: aws-target-group
    from: {aws-listener: ["defaultActions[].targetGroupArn", "defaultActions[].forward.targetGroups[].arn"]}
  - name: targetGroups
    inverse: listenerRules
    to: aws-target-group
    from: {aws-listener-rule: ["actions[].targetGroupArn", "actions[].forward.targetGroups[].arn"]}
  - {name: listener, to: aws-listener, from: {aws-listener-rule: [listenerArn]}}
  - {name: loadBalancer, to: aws-load-balancer, from: {aws-listener: [loadBalancerArn]}}

  # AWS roles
  - name: instanceProfile
    to: aws-instance-profile
    from:
      aws/elastigroup: [iamInstanceProfile]
      aws/managedInstance: [iamInstanceProfile]
      aws/ocean: [iamInstanceProfile]
      aws/oceanLaunchSpec: [iamInstanceProfile]
      ecs/ocean: [iamInstanceProfile]
      ecs/oceanLaunchSpec: [iamInstanceProfile]
  - {name: role, inverse: instanceProfiles, to: aws-role, from: {aws-instance-profile: [role]}}
  - {name: role, inverse: rolePolicies, to: aws-role, from: {aws-role-policy: [role]}}
  - {name: roles, inverse: attachments, to: aws-role, from: {aws-policy-attachment: [role, "roles[]", roleName]}}
  - {name: role, inverse: accessEntries, to: aws-role, from: {aws-eks-access-entry: [principalArn]}}
  - {name: role, inverse: nodeGroups, to: aws-role, from: {aws-eks-node-group: [nodeRoleArn]}}
  - name: policies
    to: aws-policy
    from: {aws-role: ["managedPolicyArns[]"], aws-policy-attachment: [policyArn, "policyArns[]"]}

  # AWS disks and images
  - name: keys
    to: aws-key
    from: &disk_keys
      aws/elastigroup: ["ebsBlockDevices[].kmsKeyId"]
      aws/managedInstance: ["blockDeviceMappings[].ebs.kmsKeyId"]
      aws/ocean: ["blockDeviceMappings[].ebs.kmsKeyId"]
      aws/oceanLaunchSpec: ["blockDeviceMappings[].ebs.kmsKeyId"]
      ecs/ocean: ["blockDeviceMappings[].ebs.kmsKeyId"]
      ecs/oceanLaunchSpec: ["blockDeviceMappings[].ebs.kmsKeyId"]
  - {name: keyAliases, to: aws-key-alias, from: *disk_keys}
  - {name: key, to: aws-key, from: {aws-key-alias: [targetKeyId]}}
  - {name: key, inverse: keyPolicies, to: aws-key, from: {aws-key-policy: [keyId]}}
  - {name: key, inverse: grants, to: aws-key, from: {aws-key-grant: [keyId]}}
  - name: images
    to: aws-image
    from:
      aws/elastigroup: [imageId, "images[].images[].id"]
      aws/managedInstance: [imageId]
      aws/ocean: [imageId]
      aws/oceanLaunchSpec: [imageId, "images[].imageId"]
      ecs/ocean: [imageId]
      ecs/oceanLaunchSpec: [imageId, "images[].imageId"]

  # The clusters that nodes join
  - name: eksCluster
    to: aws-eks-cluster
    within: {region: region}
    from: {aws/ocean: [controllerId], aws-eks-access-entry: [clusterName]}
  - name: ecsCluster
    to: aws-ecs-cluster
    within: {region: region}
    from: {aws/elastigroup: [integrationEcs.clusterName], ecs/ocean: [clusterName]}
  - {name: gkeCluster, to: gke-cluster, within: {location: location}, from: {gke/oceanImport: [clusterName]}}
  - name: aksCluster
    to: aks-cluster
    within: {aksResourceGroupName: resourceGroupName}
    from: {azure/oceanNp: [aksClusterName]}

  # Azure and Google Cloud networks
  - name: subnets
    to: azure-subnet
    from: {azure/oceanNp: ["vnetSubnetIds[]"], azure/oceanNpVirtualNodeGroup: ["vnetSubnetIds[]"]}
  - name: virtualNetwork
    to: azure-virtual-network
    within: {network.resourceGroupName: resourceGroupName}
    from: {index/elastigroupAzureV3: [network.virtualNetworkName]}
  - name: virtualNetwork
    to: azure-virtual-network
    within: {network.networkResourceGroupName: resourceGroupName}
    from: {index/statefulNodeAzure: [network.virtualNetworkName]}
  - {name: subnets, to: gcp-subnetwork, from: {gcp/elastigroup: ["subnets[].subnetNames[]"]}}
