examples:
  - type: aws/elastigroup
    beside: &stack1
      - {type: "aws:ec2/subnet:Subnet", name: a, inputs: {availabilityZone: eu-west-1a}}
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
  - type: index/elastigroupAzureV3
    beside: &stack2
      - {type: "azure:network/virtualNetwork:VirtualNetwork", name: net, inputs: {name: shop, location: East US}}
    fails: {region: westeurope, network: {virtualNetworkName: shop}}
    path: region
    passes: {region: eastus, network: {virtualNetworkName: shop}}
  - type: index/statefulNodeAzure
    beside: *stack2
    fails: {region: westeurope, network: {virtualNetworkName: shop}}
    path: region
    passes: {region: eastus, network: {virtualNetworkName: shop}}
  - type: azure/oceanNp
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, location: eastus}
    fails: {aksRegion: eastus2, aksClusterName: shop}
    path: aksRegion
  - type: gke/oceanImport
    beside:
      - {type: "gcp:container/cluster:Cluster", name: gke, inputs: {location: us-central1}}
    fails: {location: us-east1-b, clusterName: $from(gke)}
    path: location
    passes: {location: us-central1-a, clusterName: $from(gke)}
