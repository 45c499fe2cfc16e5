id: no-public-ip
category: security
severity: high
summary: Instances must not ask for a public IP address.
why: >-
  A public address puts the instance one firewall mistake from the internet, and each one is billed. Only an explicit
  request is reported here; no-public-subnet reports a subnet that hands out addresses.
fix: Switch the public address off. Reach the internet through NAT, and the instances through a load balancer.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  AWS FSBP: [EC2.9, EC2.25, Autoscaling.5]
  CIS GCP 4.0.0: ["4.9"]
  CIS EKS 1.8.0: [5.4.3]
  CIS GKE 1.9.0: [5.6.5]
  NIST 800-53 r5: [AC-4, SC-7]
  PCI DSS 4.0: [1.4.4]
  ISO 27001:2022: [A.8.20]
  SOC 2: [CC6.6]
checks:
  - check: forbidden
    message: "{path} is {value}, which gives instances a public address. Set it to false."
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean]
        path: associatePublicIpAddress
      - types: [aws/elastigroup, aws/managedInstance]
        path: networkInterfaces[].associatePublicIpAddress
      - types: [index/statefulNodeAzure, index/elastigroupAzureV3]
        path: network.networkInterfaces[].assignPublicIp
      - types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
        path: enableNodePublicIp
  - check: forbidden
    message: "{path} is {value}, which gives instances a public address. Remove it."
    each:
      - {types: [aws/elastigroup], path: elasticIps}
      - {types: [aws/managedInstance], path: elasticIp}
      - types: [aws/oceanLaunchSpec]
        path: elasticIpPools[].tagSelector
      - types: [index/statefulNodeAzure]
        at: network.networkInterfaces[]
        path: publicIps
        unless: {assignPublicIp: true}
      - types: [gcp/elastigroup, gke/elastigroup, gke/oceanLaunchSpec]
        path: networkInterfaces[].accessConfigs
examples:
  - type: aws/ocean
    fails: {associatePublicIpAddress: true}
    path: associatePublicIpAddress
    message: Set it to false.
    passes: {associatePublicIpAddress: false}
  - type: aws/elastigroup
    fails: {networkInterfaces: [{associatePublicIpAddress: true}]}
    path: networkInterfaces[0].associatePublicIpAddress
    passes: {elasticIps: []}
  - type: aws/managedInstance
    fails: {elasticIp: eipalloc-0a1b2c3d}
    path: elasticIp
    message: Remove it.
    passes: {elasticIp: ""}
  - type: aws/oceanLaunchSpec
    fails: {elasticIpPools: [{tagSelector: {tagKey: pool}}]}
    path: elasticIpPools[0].tagSelector
    passes: {elasticIpPools: [{}]}
  - type: index/statefulNodeAzure
    fails: {network: {networkInterfaces: [{publicIps: [{name: front}]}]}}
    path: network.networkInterfaces[0].publicIps
  - type: index/elastigroupAzureV3
    fails: {network: {networkInterfaces: [{assignPublicIp: true}]}}
    path: network.networkInterfaces[0].assignPublicIp
  - {type: azure/oceanNpVirtualNodeGroup, fails: {enableNodePublicIp: true}, path: enableNodePublicIp, passes: {}}
  - type: gcp/elastigroup
    fails: {networkInterfaces: [{accessConfigs: [{}]}]}
    path: networkInterfaces[0].accessConfigs
    passes: {networkInterfaces: [{network: shop}]}
  - {type: aws/oceanLaunchSpec, fails: {associatePublicIpAddress: true}, path: associatePublicIpAddress}
  - {type: ecs/ocean, fails: {associatePublicIpAddress: true}, path: associatePublicIpAddress}
  - {type: aws/elastigroup, fails: {elasticIps: [eipalloc-0a1b2c3d]}, path: elasticIps}
  - type: aws/managedInstance
    fails: {networkInterfaces: [{deviceIndex: "0", associatePublicIpAddress: true}]}
    path: networkInterfaces[0].associatePublicIpAddress
  - type: index/statefulNodeAzure
    fails: {network: {networkInterfaces: [{publicIps: [{name: front}], assignPublicIp: true}]}}
    path: network.networkInterfaces[0].assignPublicIp
    passes: {network: {networkInterfaces: [{assignPublicIp: false}]}}
  - type: azure/oceanNp
    fails: {enableNodePublicIp: true}
    path: enableNodePublicIp
    passes: {enableNodePublicIp: false}
  - type: gke/elastigroup
    fails: {networkInterfaces: [{network: shop, accessConfigs: [{type: ONE_TO_ONE_NAT}]}]}
    path: networkInterfaces[0].accessConfigs
  - type: gke/oceanLaunchSpec
    fails: {networkInterfaces: [{network: shop, accessConfigs: [{type: ONE_TO_ONE_NAT}]}]}
    path: networkInterfaces[0].accessConfigs
