id: update-refused-per-docs
category: change
severity: high
summary: An update should not edit an input that Spot's docs say cannot be updated.
why: >-
  The provider sends the edit, so the preview shows a plain update. It is advice because only the docs say that Spot
  refuses it.
fix: Undo the edit. If you need the new value, declare a new resource and remove this one.
levels: advisory
since: 0.2.0
checks:
  - check: updatable
    outcome: refused_per_docs
    types: [aws/ocean, aws/oceanExtendedResourceDefinition, azure/oceanNp, azure/oceanNpVirtualNodeGroup, ecs/ocean,
      gke/oceanLaunchSpec, index/statefulNodeAzure]
examples:
  - type: aws/ocean
    before: {region: us-east-1}
    fails: {region: us-west-2}
    path: region
    passes: {region: us-east-1, maxSize: 9}
  - {type: aws/oceanExtendedResourceDefinition, before: {name: example.com/a}, fails: {name: example.com/b}, path: name}
  - {type: azure/oceanNp, before: {osType: Linux}, fails: {osType: Windows}, path: osType}
  - {type: azure/oceanNpVirtualNodeGroup, before: {osType: Windows}, fails: {osType: Linux}, path: osType}
  - {type: azure/oceanNpVirtualNodeGroup, before: {}, passes: {osType: Linux}}
  - {type: ecs/ocean, before: {region: us-east-1}, fails: {region: us-west-2}, path: region}
  - type: gke/oceanLaunchSpec
    before: {networkInterfaces: [{network: blue, aliasIpRanges: [{ipCidrRange: /24}]}]}
    fails: {networkInterfaces: [{network: blue, aliasIpRanges: [{ipCidrRange: /25}]}]}
    path: networkInterfaces
    passes: {networkInterfaces: [{network: green, aliasIpRanges: [{ipCidrRange: /24}]}]}
  - {type: index/statefulNodeAzure, before: {region: eastus}, fails: {region: westus}, path: region}
