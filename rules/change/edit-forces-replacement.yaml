id: edit-forces-replacement
category: change
severity: high
summary: An edit should not make the provider replace a resource that holds machines or data.
why: >-
  These inputs look like settings, but the provider cannot update them. It makes a new resource and deletes the old one.
  A new name on an AWS account deletes the Spot account.
fix: Undo the edit. If you mean it, accept it with a waiver that expires.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: no_forced_replacement
    types: [aws/account, aws/mrScalar, aws/oceanLaunchSpec, gke/oceanLaunchSpec, gke/oceanLaunchSpecImport]
examples:
  - type: aws/account
    before: {name: shop}
    action: replace
    fails: {name: store}
    path: name
    message: the Spot account is deleted and a new one is made
  - type: aws/oceanLaunchSpec
    before: {oceanId: o-1}
    action: replace
    fails: {oceanId: o-2}
    path: oceanId
    passes: {oceanId: o-1}
    undecided: {oceanId: $unknown}
  - {type: aws/account, before: {name: shop}, action: replace, retain_on_delete: true, passes: {name: store}}
  - {type: aws/mrScalar, before: {taskUnit: instance}, action: replace, fails: {taskUnit: weight}, path: taskUnit}
  - type: gke/oceanLaunchSpec
    before: {nodePoolName: blue}
    action: replace
    fails: {nodePoolName: green}
    path: nodePoolName
  - type: gke/oceanLaunchSpecImport
    before: {nodePoolName: blue}
    action: replace
    fails: {nodePoolName: green}
    path: nodePoolName
