id: allowed-regions
category: governance
severity: high
summary: Instances must run in the team's allowed regions.
why: >-
  Data residency, contracts and monitoring cover only some regions. The rule does nothing until regions is filled in,
  and then holds for every cloud. A zone counts as its region. A resource that names no place is undecided.
fix: Move the resource to an allowed region.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
parameters:
  regions: {type: list, default: [], description: "The allowed regions, as globs: eu-*, westeurope, europe-west4."}
checks:
  - check: allowed_region
    allowed: $regions
    each:
      - {types: [aws/ocean, ecs/ocean, aws/managedInstance, aws/beanstalk], path: region}
      - {types: [aws/elastigroup, aws/mrScalar], paths: [region, "availabilityZones[]"]}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], path: region}
      - {types: [azure/oceanNp], path: aksRegion}
      - {types: [gcp/elastigroup], paths: ["subnets[].region", "availabilityZones[]", "preferredAvailabilityZones[]"]}
      - {types: [gke/elastigroup], path: clusterZoneName}
      - {types: [gke/oceanImport], path: location}
examples:
  - type: aws/ocean
    parameters: {regions: [eu-*]}
    fails: {region: us-east-1}
    path: region
    message: 'Use one of "eu-*".'
    passes: {region: eu-west-1}
    undecided: {}
  - {type: aws/ocean, passes: {region: $unknown}}
  - type: aws/elastigroup
    parameters: {regions: [us-west-2, us-gov-west-1]}
    fails: {availabilityZones: ["us-west-1a:subnet-0a1b2c3d"]}
    path: availabilityZones[0]
    passes: {availabilityZones: ["us-west-2a:subnet-0a1b2c3d", us-west-2-lax-1a, us-gov-west-1b]}
  - type: azure/oceanNp
    parameters: {regions: [eastus]}
    fails: {aksRegion: eastus2}
    path: aksRegion
    passes: {aksRegion: East US}
  - type: gke/oceanImport
    parameters: {regions: [europe-west1]}
    fails: {location: europe-west10-a}
    path: location
    passes: {location: europe-west1-b}
  - type: gcp/elastigroup
    parameters: {regions: [us-*]}
    fails: {subnets: [{region: asia-east1}]}
    path: subnets[0].region
    passes: {subnets: [{region: us-east1}]}
  - {type: aws/elastigroup, parameters: {regions: [eu-*]}, fails: {region: us-east-1}, path: region}
  - {type: aws/managedInstance, parameters: {regions: [eu-*]}, fails: {region: us-east-1}, path: region}
  - {type: aws/mrScalar, parameters: {regions: [eu-*]}, fails: {region: us-east-1}, path: region}
  - {type: aws/beanstalk, parameters: {regions: [eu-*]}, fails: {region: us-east-1}, path: region}
  - {type: ecs/ocean, parameters: {regions: [eu-*]}, fails: {region: us-east-1}, path: region}
  - type: aws/mrScalar
    parameters: {regions: [eu-*]}
    fails: {availabilityZones: ["us-east-1a:subnet-0a1b2c3d"]}
    path: availabilityZones[0]
  - type: index/statefulNodeAzure
    parameters: {regions: [westeurope]}
    fails: {region: eastus}
    path: region
    passes: {region: westeurope}
  - type: index/elastigroupAzureV3
    parameters: {regions: [westeurope]}
    fails: {region: eastus}
    path: region
    passes: {region: westeurope}
  - type: gcp/elastigroup
    parameters: {regions: [europe-*]}
    fails: {availabilityZones: [us-central1-a]}
    path: availabilityZones[0]
  - type: gcp/elastigroup
    parameters: {regions: [europe-*]}
    fails: {preferredAvailabilityZones: [us-central1-a]}
    path: preferredAvailabilityZones[0]
  - type: gke/elastigroup
    parameters: {regions: [europe-*]}
    fails: {clusterZoneName: us-central1-a}
    path: clusterZoneName
    passes: {clusterZoneName: europe-west4-a}
