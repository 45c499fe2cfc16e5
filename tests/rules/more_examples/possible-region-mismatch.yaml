examples:
  - type: aws/elastigroup
    beside: &stack1
      - {type: "pulumi:providers:aws", name: aws, inputs: {region: eu-west-1}}
      - {type: "aws:ec2/subnet:Subnet", name: a}
    fails: {region: us-west-2, subnetIds: [a]}
    path: region
  - type: aws/managedInstance
    beside: *stack1
    fails: {region: us-west-2, subnetIds: [a]}
    path: region
  - type: ecs/ocean
    beside: *stack1
    fails: {region: us-west-2, subnetIds: [a]}
    path: region
  - type: gcp/elastigroup
    beside:
      - {type: "gcp:compute/subnetwork:Subnetwork", name: net, inputs: {name: nodes, region: us-central1}}
    fails: {subnets: [{region: us-east1, subnetNames: [nodes]}]}
    path: subnets[0].region
    passes: {subnets: [{region: us-central1, subnetNames: [nodes]}]}
  - type: gke/oceanImport
    beside:
      - {type: "gcp:container/cluster:Cluster", name: gke, inputs: {name: shop, location: us-central1}}
    fails: {location: us-east1, clusterName: shop}
    path: location
