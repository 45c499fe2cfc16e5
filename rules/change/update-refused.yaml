id: update-refused
category: change
severity: high
summary: An update should not edit an input that the provider refuses to update.
why: >-
  The preview shows a plain update. The provider then stops with an error before it sends anything, so the other edits
  of that resource are lost too.
fix: Undo the edit. If you need the new value, declare a new resource and remove this one.
levels: mandatory
since: 0.2.0
checks:
  - check: updatable
    outcome: refused
    types: [aws/beanstalk, aws/elastigroup, aws/managedInstance, aws/mrScalar, gke/elastigroup, gke/oceanImport,
      gke/oceanLaunchSpec, index/elastigroupAzureV3, index/statefulNodeAzure]
examples:
  - type: aws/elastigroup
    before: {product: Linux/UNIX, maxSize: 4}
    fails: {product: Windows, maxSize: 4}
    path: product
    message: changes from "Linux/UNIX" to "Windows", which the provider refuses
    passes: {product: Linux/UNIX, maxSize: 8}
    undecided: {product: $unknown, maxSize: 4}
  - type: aws/elastigroup
    before: {}
    fails: {capacityUnit: weight}
    path: capacityUnit
    passes: {capacityUnit: instance}
  - {type: aws/elastigroup, before: {product: Linux/UNIX}, action: replace, passes: {product: Windows}}
  - {type: aws/elastigroup, before: {product: Linux/UNIX}, ignore_changes: [product], passes: {product: Windows}}
  - {type: aws/beanstalk, before: {region: us-east-1}, fails: {region: us-west-2}, path: region}
  - {type: aws/managedInstance, before: {product: Linux/UNIX}, fails: {product: Windows}, path: product}
  - type: aws/mrScalar
    before: {applications: [{name: Hive}, {name: Spark}]}
    fails: {applications: [{name: Spark}]}
    path: applications
    passes: {applications: [{name: Spark}, {name: Hive}]}
  - type: gke/elastigroup
    before: {clusterZoneName: us-east1-b}
    fails: {clusterZoneName: us-east1-c}
    path: clusterZoneName
  - {type: gke/oceanImport, before: {clusterName: blue}, fails: {clusterName: green}, path: clusterName}
  - type: gke/oceanLaunchSpec
    before: {serviceAccount: nodes}
    fails: {serviceAccount: workers}
    path: serviceAccount
    passes: {}
  - {type: index/elastigroupAzureV3, before: {os: Linux}, fails: {os: Windows}, path: os}
  - type: index/statefulNodeAzure
    before: {resourceGroupName: blue}
    fails: {resourceGroupName: green}
    path: resourceGroupName
