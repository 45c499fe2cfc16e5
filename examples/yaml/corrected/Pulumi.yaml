name: shop
runtime: yaml

variables:
  subnets: [subnet-0a1b2c3d4e5f60001, subnet-0a1b2c3d4e5f60002]

resources:
  cluster:
    type: spotinst:aws:Ocean
    properties:
      controllerId: shop
      region: eu-west-1
      imageId: ami-0a1b2c3d4e5f60001
      subnetIds: ${subnets}
      securityGroups: [sg-0a1b2c3d4e5f60001]
      iamInstanceProfile: shop-nodes
      userData: |
        #!/bin/bash
        /etc/eks/bootstrap.sh shop
      instanceMetadataOptions:
        httpTokens: required

  batch:
    type: spotinst:aws:OceanLaunchSpec
    properties:
      oceanId: ${cluster.id}
      instanceMetadataOptions:
        httpTokens: required
      strategies:
        - spotPercentage: 80

  ledger:
    type: spotinst:StatefulNodeAzure
    properties:
      region: westeurope
      resourceGroupName: shop
      os: Linux
      shouldPersistOsDisk: true
      shouldPersistDataDisks: true
      shouldPersistNetwork: true
      strategy:
        fallbackToOnDemand: true
      vmSizes:
        odSizes: [standard_dc2as_v5]
        spotSizes: [standard_dc2as_v5, standard_dc2ads_v5]
      image:
        galleries:
          - galleryResourceGroupName: shop
            galleryName: shop
            imageName: ledger
            versionName: 1.0.0
      network:
        networkResourceGroupName: shop
        virtualNetworkName: shop
        networkInterfaces:
          - subnetName: private
            isPrimary: true
      security:
        securityType: ConfidentialVM
        secureBootEnabled: true
        vtpmEnabled: true
        confidentialOsDiskEncryption: "true"
      deletes:
        - shouldTerminateVm: true

outputs:
  clusterId: ${cluster.id}
