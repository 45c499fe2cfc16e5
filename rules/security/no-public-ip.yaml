id: no-public-ip
category: security
severity: high
summary: Instances must not ask for a public IP address.
why: >-
  A public address puts the instance one firewall mistake from the internet, and each one is billed. Only an explicit
  request is reported: a subnet that hands out addresses cannot be seen from here.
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
    passes: {associatePublicIpAddress: false}
  - {type: aws/elastigroup, fails: {networkInterfaces: [{associatePublicIpAddress: true}]}, passes: {elasticIps: []}}
  - {type: aws/managedInstance, fails: {elasticIp: eipalloc-0a1b2c3d}, passes: {elasticIp: ""}}
  - {type: aws/oceanLaunchSpec, fails: {elasticIpPools: [{tagSelector: {tagKey: pool}}]}, passes: {elasticIpPools: [{}]}}
  - {type: index/statefulNodeAzure, fails: {network: {networkInterfaces: [{publicIps: [{name: front}]}]}}}
  - {type: index/elastigroupAzureV3, fails: {network: {networkInterfaces: [{assignPublicIp: true}]}}}
  - {type: azure/oceanNpVirtualNodeGroup, fails: {enableNodePublicIp: true}, passes: {}}
  - {type: gcp/elastigroup, fails: {networkInterfaces: [{accessConfigs: [{}]}]}, passes: {networkInterfaces: [{network: shop}]}}
