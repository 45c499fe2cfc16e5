id: region-mismatch
category: validity
severity: high
summary: A Spot resource must be in the region of its network and cluster.
why: Spot looks for them in the region that it is given, and does not find them.
fix: Set the region to that of the network or cluster.
levels: mandatory
since: 0.2.0
checks:
  - check: region_of_neighbours
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/ocean, ecs/ocean, index/elastigroupAzureV3, index/statefulNodeAzure]
        path: region
      - {types: [azure/oceanNp], path: aksRegion}
      - {types: [gke/oceanImport], path: location}
examples:
  - type: aws/ocean
    beside:
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: eu-west-1a}}
    fails: {region: us-west-2, subnetIds: [a]}
    path: region
    message: its availabilityZone is "eu-west-1a"
    passes: {region: eu-west-1, subnetIds: [a]}
