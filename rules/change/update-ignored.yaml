id: update-ignored
category: change
severity: high
summary: An update should not edit an input that the provider never sends.
why: >-
  The deploy succeeds and reports the edit as applied, while Spot keeps the old value. A lowered role or a new password
  is lost in this way.
fix: Undo the edit, or replace the resource. You can also make the same edit in Spot's console, where it has one.
levels: {essential: advisory, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: updatable
    outcome: ignored
    types: [aws/mrScalar, aws/oceanLaunchSpec, azure/oceanNp, gke/elastigroup, gke/oceanImport, gke/oceanLaunchSpec,
      index/account, index/notificationCenter, index/statefulNodeAzure, oceancd/rolloutSpec, oceancd/strategy,
      oceancd/verificationProvider, oceancd/verificationTemplate, organization/programmaticUser, organization/user]
examples:
  - type: organization/user
    before: {role: editor}
    fails: {role: viewer}
    path: role
    message: the provider never sends that edit
    passes: {role: editor, userGroupIds: [ugr-1]}
  - type: organization/user
    before: {password: {$secret: first}}
    fails: {password: second}
    path: password
    message: password changes, but
  - {type: organization/programmaticUser, before: {description: CI}, fails: {description: Deploys}, path: description}
  - {type: aws/mrScalar, before: {visibleToAllUsers: true}, fails: {visibleToAllUsers: false}, path: visibleToAllUsers}
  - type: aws/oceanLaunchSpec
    before: {createOptions: {initialNodes: 1}}
    fails: {createOptions: {initialNodes: 3}}
    path: createOptions
    passes: {}
  - {type: azure/oceanNp, before: {aksClusterName: blue}, fails: {aksClusterName: green}, path: aksClusterName}
  - {type: gke/elastigroup, before: {nodeImage: COS}, fails: {nodeImage: UBUNTU}, path: nodeImage}
  - type: gke/oceanImport
    before: {controllerClusterId: blue}
    fails: {controllerClusterId: green}
    path: controllerClusterId
    passes: {}
  - type: gke/oceanLaunchSpec
    before: {createOptions: {initialNodes: 1}}
    fails: {createOptions: {initialNodes: 3}}
    path: createOptions
  - {type: index/account, before: {name: shop}, fails: {name: store}, path: name}
  - {type: index/notificationCenter, before: {privacyLevel: public}, fails: {privacyLevel: private}, path: privacyLevel}
  - type: index/statefulNodeAzure
    before: {importVms: [{originalVmName: a}]}
    fails: {importVms: [{originalVmName: b}]}
    path: importVms
  - {type: oceancd/rolloutSpec, before: {rolloutSpecName: blue}, fails: {rolloutSpecName: green}, path: rolloutSpecName}
  - {type: oceancd/strategy, before: {strategyName: blue}, fails: {strategyName: green}, path: strategyName}
  - {type: oceancd/verificationProvider, before: {name: blue}, fails: {name: green}, path: name}
  - {type: oceancd/verificationTemplate, before: {name: blue}, fails: {name: green}, path: name}
