id: edit-misses-running-nodes
category: change
severity: medium
summary: An edit of what nodes run, or of how they are protected, should reach the running nodes.
why: >-
  A new image, boot script, security group or metadata setting applies only to nodes that start later. Without a roll,
  the program says that IMDSv2 is required while the running nodes still answer without it.
fix: Switch {input:updatePolicy.shouldRoll} on, or roll or recycle the nodes after the deploy.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: reaches_running_nodes
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec, azure/oceanNp, azure/oceanNpVirtualNodeGroup, ecs/ocean,
          ecs/oceanLaunchSpec, gcp/elastigroup, gke/elastigroup, gke/oceanImport, gke/oceanLaunchSpec,
          index/elastigroupAzureV3]
      - {types: [aws/elastigroup], unless: {"statefulInstanceActions[].type": recycle}}
      - {types: [aws/managedInstance], unless: {managedInstanceAction.type: recycle}}
      - {types: [index/statefulNodeAzure], unless: {"updateStates[].state": recycle}}
examples:
  - type: aws/ocean
    before: {instanceMetadataOptions: {httpTokens: optional}}
    fails: {instanceMetadataOptions: {httpTokens: required}}
    path: instanceMetadataOptions
    message: nothing rolls them
    passes: {instanceMetadataOptions: {httpTokens: required}, updatePolicy: {shouldRoll: true, conditionedRoll: true}}
  - type: aws/ocean
    before: {userData: a}
    fails: {userData: b, updatePolicy: {shouldRoll: true, conditionedRoll: true, conditionedRollParams: [image_id]}}
    path: userData
    message: Add "user_data" there
    passes: {userData: YQ==}
  - type: ecs/ocean
    before: {securityGroupIds: [sg-1]}
    fails: {securityGroupIds: [sg-2], updatePolicy: {shouldRoll: true, conditionedRoll: true}}
    path: securityGroupIds
    message: a conditioned roll ignores this input
    passes: {securityGroupIds: [sg-2], updatePolicy: {shouldRoll: true}}
  - type: aws/oceanLaunchSpec
    before: {securityGroups: [sg-1, sg-2]}
    fails: {securityGroups: [sg-1]}
    path: securityGroups
    passes: {securityGroups: [sg-2, sg-1]}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, before: {}, inputs: {imageId: ami-2, updatePolicy: {shouldRoll: true}}}]
    before: {oceanId: main, imageId: ami-1}
    passes: {oceanId: main, imageId: ami-2}
  - type: ecs/oceanLaunchSpec
    before: {imageId: ami-1}
    fails: {imageId: ami-2}
    path: imageId
    message: cannot roll
  - type: aws/elastigroup
    before: {imageId: ami-1}
    fails: {imageId: ami-2}
    path: imageId
    undecided: {imageId: $unknown}
  - type: aws/managedInstance
    before: {iamInstanceProfile: admin}
    fails: {iamInstanceProfile: reader}
    path: iamInstanceProfile
    passes: {iamInstanceProfile: reader, managedInstanceAction: {type: recycle}}
  - type: azure/oceanNp
    before: {kubernetesVersion: 1.31.1}
    fails: {kubernetesVersion: 1.32.1}
    path: kubernetesVersion
  - type: azure/oceanNpVirtualNodeGroup
    before: {enableNodePublicIp: true}
    fails: {enableNodePublicIp: false}
    path: enableNodePublicIp
  - {type: gcp/elastigroup, before: {serviceAccount: admin}, fails: {serviceAccount: reader}, path: serviceAccount}
  - {type: gke/elastigroup, before: {startupScript: a}, fails: {startupScript: b}, path: startupScript}
  - type: gke/oceanImport
    before: {rootVolumeType: pd-standard}
    fails: {rootVolumeType: pd-ssd}
    path: rootVolumeType
  - {type: gke/oceanLaunchSpec, before: {sourceImage: a}, fails: {sourceImage: b}, path: sourceImage}
  - {type: index/elastigroupAzureV3, before: {customData: a}, fails: {customData: b}, path: customData}
  - {type: index/statefulNodeAzure, before: {customData: a}, fails: {customData: b}, path: customData}
