# One example for each type that the rule's own file leaves out.
examples:
  - {type: aws/elastigroup, fails: {userData: export DB_PASSWORD=swordfish}, path: userData}
  - {type: aws/managedInstance, fails: {userData: export DB_PASSWORD=swordfish}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: export DB_PASSWORD=swordfish}, path: userData}
  - {type: ecs/ocean, fails: {userData: export DB_PASSWORD=swordfish}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: export DB_PASSWORD=swordfish}, path: userData}
  - {type: index/statefulNodeAzure, fails: {userData: export DB_PASSWORD=swordfish}, path: userData}
  - {type: index/elastigroupAzureV3, fails: {customData: export DB_PASSWORD=swordfish}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: export DB_PASSWORD=swordfish}, path: startupScript}
  - {type: gke/elastigroup, fails: {shutdownScript: export DB_PASSWORD=swordfish}, path: shutdownScript}
  - {type: aws/mrScalar, fails: {additionalInfo: export DB_PASSWORD=swordfish}, path: additionalInfo}
  - {type: index/subscription, fails: {format: {password: swordfish}}, path: format.password}
  - type: oceancd/rolloutSpec
    fails: {strategy: {args: [{argName: password, argValue: swordfish}]}}
    path: strategy.args[0].argValue
  - type: oceancd/verificationTemplate
    fails: {args: [{argName: password, value: swordfish}]}
    path: args[0].value
  - {type: aws/ocean, passes: {userData: export DB_PASSWORD=$1}}
