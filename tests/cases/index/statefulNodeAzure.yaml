# The rows that a stateful node shares with an Azure Elastigroup have their cases here.
resource:
  region: eastus
  resourceGroupName: shop
  os: Linux
  zones: ["1", "2", "3"]
  shouldPersistOsDisk: true
  shouldPersistDataDisks: true
  shouldPersistNetwork: true
  strategy: {fallbackToOnDemand: true}
  vmSizes: {odSizes: [standard_d2s_v5], spotSizes: [standard_d2s_v5, standard_d2as_v5]}
  image:
    marketplaceImages: [{publisher: Canonical, offer: ubuntu-24_04-lts, sku: server, version: latest}]
  login: {userName: azureuser, sshPublicKey: ssh-ed25519 AAAAC3Nz}
  network:
    networkResourceGroupName: shop
    virtualNetworkName: shop
    networkInterfaces: [{isPrimary: true, subnetName: apps}]
  osDisk: {type: StandardSSD_LRS, sizeGb: 30}
  dataDisks: [{type: StandardSSD_LRS, sizeGb: 100, lun: 0}]
  deletes: [{shouldTerminateVm: true}]
defaults:
  deletes[].shouldDeregisterFromLb: true
  deletes[].shouldRevertToOd: false
  osDisk.sizeGb: -1
  vmSizes.spotSizeAttributes.minCpu: -1
  vmSizes.spotSizeAttributes.minMemory: -1
  vmSizes.spotSizeAttributes.minStorage: -1
  vmSizes.spotSizeAttributes.maxCpu: -1
  vmSizes.spotSizeAttributes.maxMemory: -1
  vmSizes.spotSizeAttributes.maxStorage: -1
spot_defaults:
  openapi:api/services/elastigroup/azure/stateful/node/schemas/create/createStatefulNodeStrategy.yaml:
    strategy.preferredLifeCycle: spot
    strategy.drainingTimeout: 120
    strategy.revertToSpot.performAt: always
  openapi:api/services/elastigroup/azure/stateful/node/schemas/deleteStatefulNode.yaml:
    deletes[].networkTtlInHours: 96
    deletes[].diskTtlInHours: 96
    deletes[].snapshotTtlInHours: 96
    deletes[].publicIpTtlInHours: 96
variants:
  - {importVms: [{originalVmName: db, resourceGroupName: shop}], image: null, network: null, login: null}
  - {importVms: [{originalVmName: db, resourceGroupName: shop}], image: {}}
  - {customData: "#!/bin/sh\necho the provider encodes this"}
  - {security: {securityType: Standard, secureBootEnabled: false, vtpmEnabled: false}}
  - {security: {securityType: TrustedLaunch, encryptionAtHost: true}}
  - {security: {encryptionAtHost: true}}
  - {strategy.interruptionToleration: {isEnabled: false}}
boundaries:
  # Placement and names
  - input: os
    with: {login.password: Made-up-42}
    valid: [Linux, Windows]
    invalid: [Linx, Windwos, Ubuntu, Debian, CentOS, RHEL]
    source: &compute openapi:api/services/elastigroup/azure/stateful/node/schemas/create/createStatefulNodeCompute.yaml
  - input: zones[]
    valid: ["1", "2", "3"]
    invalid: ["0", "4", eastus-1]
    source: *compute
  - input: preferredZone
    with: {zones: null, shouldPersistOsDisk: false, shouldPersistDataDisks: false}
    valid: ["1", "2", "3"]
    invalid: ["0", "4"]
    source: *compute
  - input: preferredZone
    with: {zones: ["1", "3"]}
    valid: ["1"]
    invalid: ["2"]
    source: *compute
  - input: vmName
    valid: [db-1, db.eu, {$repeat: a, times: 64}]
    invalid: [db_1, "db 1", db-, db., {$repeat: a, times: 65}]
    source: *compute
  - input: vmNamePrefix
    valid: [db-1, {$repeat: a, times: 25}]
    invalid: [db_1, db.eu, db-, {$repeat: a, times: 26}]
    source: *compute
  - input: vmName
    with: {vmNamePrefix: db}
    valid: [null]
    invalid: [db]
    source: &snlaunch provider:spotinst/azure_v3/stateful_node_azure_launch_spec/fields_spotinst_stateful_node_azure_launch_spec.go

  # Sizes
  - input: vmSizes.spotSizes
    invalid: [null, []]
    source: *compute
  - input: vmSizes.spotSizes
    with: {vmSizes.spotSizeAttributes: {minCpu: 2}}
    valid: [null]
    source: *compute
  - input: vmSizes.odSizes
    invalid: [null, []]
    source: *compute
  - input: vmSizes.preferredSpotSizes[]
    valid: [standard_d2as_v5]
    invalid: [standard_d4as_v5]
    source: *compute
  - input: vmSizes.odSizes[]
    valid: [Standard_E8-4ds_v5, Standard_NC4as_T4_v3, Standard_M64]
    invalid: [D2s_v5, m5.large, "standard_d2s_v5,standard_d4s_v5"]
    source: &names Azure/karpenter-provider-azure:pkg/providers/instancetype/known_skus.yaml
  - input: vmSizes.spotSizes[]
    valid: [Standard_E8-4ds_v5, Standard_NC4as_T4_v3, Standard_M64]
    invalid: [D2s_v5, m5.large, "standard_d2s_v5,standard_d4s_v5"]
    source: *names
  - input: vmSizes.spotSizeAttributes.minCpu
    with: {vmSizes.spotSizeAttributes.maxCpu: 16}
    valid: [16, -1]
    invalid: [17]
    source: *compute
  - input: vmSizes.spotSizeAttributes.minMemory
    with: {vmSizes.spotSizeAttributes.maxMemory: 16}
    valid: [16, -1]
    invalid: [17]
    source: *compute
  - input: vmSizes.spotSizeAttributes.minStorage
    with: {vmSizes.spotSizeAttributes.maxStorage: 16}
    valid: [16, -1]
    invalid: [17]
    source: *compute

  # What the sizes must be able to do. A series that Azure adds later, such as v9, fits anything.
  - input: vmSizes
    with: {osDisk.type: Premium_LRS}
    valid:
      - {spotSizes: [standard_ds2_v2], odSizes: [standard_ds2_v2]}
      - {spotSizes: [standard_b2ms], odSizes: [standard_b2ms]}
      - {spotSizes: [standard_f2s_v2], odSizes: [standard_f2s_v2]}
      - {spotSizes: [standard_m64], odSizes: [standard_m64]}
      - {spotSizes: [standard_dc8_v2], odSizes: [standard_dc8_v2]}
    invalid:
      - {spotSizes: [standard_a2_v2], odSizes: [standard_a2_v2]}
      - {spotSizes: [standard_a2m_v2], odSizes: [standard_a2m_v2]}
      - {spotSizes: [standard_d2], odSizes: [standard_d2]}
      - {spotSizes: [standard_d2_v2], odSizes: [standard_d2_v2]}
      - {spotSizes: [standard_d2_v3], odSizes: [standard_d2_v3]}
      - {spotSizes: [standard_d2_v4], odSizes: [standard_d2_v4]}
      - {spotSizes: [standard_d2_v5], odSizes: [standard_d2_v5]}
      - {spotSizes: [standard_d2a_v4], odSizes: [standard_d2a_v4]}
      - {spotSizes: [standard_d2d_v4], odSizes: [standard_d2d_v4]}
      - {spotSizes: [standard_d2d_v5], odSizes: [standard_d2d_v5]}
      - {spotSizes: [standard_e2_v3], odSizes: [standard_e2_v3]}
      - {spotSizes: [standard_e2_v4], odSizes: [standard_e2_v4]}
      - {spotSizes: [standard_e2_v5], odSizes: [standard_e2_v5]}
      - {spotSizes: [standard_e2a_v4], odSizes: [standard_e2a_v4]}
      - {spotSizes: [standard_e2d_v4], odSizes: [standard_e2d_v4]}
      - {spotSizes: [standard_e2d_v5], odSizes: [standard_e2d_v5]}
      - {spotSizes: [standard_e104i_v5], odSizes: [standard_e104i_v5]}
      - {spotSizes: [standard_e104id_v5], odSizes: [standard_e104id_v5]}
      - {spotSizes: [standard_f2], odSizes: [standard_f2]}
      - {spotSizes: [standard_g2], odSizes: [standard_g2]}
    advised:
      - {spotSizes: [standard_d2s_v5, standard_d2_v5], odSizes: [standard_d2s_v5]}
      - {spotSizes: [standard_d2_v9, standard_d2_v5], odSizes: [standard_d2_v9]}
      - {spotSizes: [standard_d2_v5], odSizes: [standard_d2s_v5]}
      - {spotSizes: [standard_d2s_v5], odSizes: [standard_d2_v5]}
      - {spotSizeAttributes: {minCpu: 2}, odSizes: [standard_d2_v5]}
    reported_at: osDisk.type
    source: &skus DarrenJohns/djtools-azure-vm-sku-locator:data/eastus2.json
  - input: dataDisks[].type
    with: {vmSizes: {spotSizes: [standard_d2_v5], odSizes: [standard_d2_v5]}}
    valid: [Standard_LRS, StandardSSD_LRS, StandardSSD_ZRS]
    invalid: [Premium_LRS, Premium_ZRS, PremiumV2_LRS]
    advised: [UltraSSD_LRS]
    source: MicrosoftDocs/azure-compute-docs:articles/virtual-machines/vm-naming-conventions.md
  - input: vmSizes
    with: {"dataDisks[].type": Premium_LRS}
    advised:
      - {spotSizes: [standard_d2_v5], odSizes: [standard_d2s_v5]}
      - {spotSizes: [standard_d2s_v5], odSizes: [standard_d2_v5]}
      - {spotSizeAttributes: {minCpu: 2}, odSizes: [standard_d2_v5]}
    reported_at: dataDisks[].type
    source: *skus
  - input: vmSizes
    with: {security: {securityType: ConfidentialVM, vtpmEnabled: true}}
    valid:
      - {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}
      - {spotSizes: [standard_dc2es_v6], odSizes: [standard_dc2es_v6]}
      - {spotSizes: [standard_ec2ads_v5], odSizes: [standard_ec2ads_v5]}
      - {spotSizes: [standard_ncc40ads_h100_v5], odSizes: [standard_ncc40ads_h100_v5]}
    invalid:
      - {spotSizes: [standard_d2as_v5], odSizes: [standard_d2as_v5]}
      - {spotSizes: [standard_e2as_v5], odSizes: [standard_e2as_v5]}
      - {spotSizes: [standard_nc4as_t4_v3], odSizes: [standard_nc4as_t4_v3]}
    advised:
      - {spotSizes: [standard_d2as_v5], odSizes: [standard_dc2as_v5]}
      - {spotSizes: [standard_dc2as_v5], odSizes: [standard_d2as_v5]}
      - {spotSizeAttributes: {minCpu: 2}, odSizes: [standard_d2as_v5]}
    reported_at: security.securityType
    source: MicrosoftDocs/azure-docs:articles/confidential-computing/virtual-machine-options.md
  - input: vmSizes
    valid:
      - {spotSizes: [standard_pb6s], odSizes: [standard_pb6s]}
    invalid:
      - {spotSizes: [standard_b2pls_v2], odSizes: [standard_b2pls_v2]}
      - {spotSizes: [standard_b2ps_v2], odSizes: [standard_b2ps_v2]}
      - {spotSizes: [standard_b2pts_v2], odSizes: [standard_b2pts_v2]}
      - {spotSizes: [standard_d2pds_v5], odSizes: [standard_d2pds_v5]}
      - {spotSizes: [standard_d2pds_v6], odSizes: [standard_d2pds_v6]}
      - {spotSizes: [standard_d2plds_v5], odSizes: [standard_d2plds_v5]}
      - {spotSizes: [standard_d2plds_v6], odSizes: [standard_d2plds_v6]}
      - {spotSizes: [standard_d2pls_v5], odSizes: [standard_d2pls_v5]}
      - {spotSizes: [standard_d2pls_v6], odSizes: [standard_d2pls_v6]}
      - {spotSizes: [standard_d2ps_v5], odSizes: [standard_d2ps_v5]}
      - {spotSizes: [standard_d2ps_v6], odSizes: [standard_d2ps_v6]}
      - {spotSizes: [standard_e2pds_v5], odSizes: [standard_e2pds_v5]}
      - {spotSizes: [standard_e2pds_v6], odSizes: [standard_e2pds_v6]}
      - {spotSizes: [standard_e2ps_v5], odSizes: [standard_e2ps_v5]}
      - {spotSizes: [standard_e2ps_v6], odSizes: [standard_e2ps_v6]}
      - {spotSizes: [standard_nd128isr_gb300_v6], odSizes: [standard_nd128isr_gb300_v6]}
      - {spotSizes: [standard_nd128isr_ndr_gb200_v6], odSizes: [standard_nd128isr_ndr_gb200_v6]}
    advised:
      - {spotSizes: [standard_d2ps_v5], odSizes: [standard_d2s_v5]}
      - {spotSizes: [standard_d2s_v5], odSizes: [standard_d2ps_v5]}
      - {spotSizeAttributes: {minCpu: 2}, odSizes: [standard_d2ps_v5]}
    reported_at: image.marketplaceImages[].sku
    source: *skus
  - input: vmSizes
    with: {"image.marketplaceImages[].sku": server-arm64}
    valid:
      - {spotSizes: [standard_d2ps_v5], odSizes: [standard_d2ps_v5]}
      - {spotSizes: [standard_nd128isr_ndr_gb200_v6], odSizes: [standard_nd128isr_ndr_gb200_v6]}
      - {spotSizes: [standard_nd128isr_gb300_v6], odSizes: [standard_nd128isr_gb300_v6]}
    invalid:
      - {spotSizes: [standard_d2s_v5], odSizes: [standard_d2s_v5]}
      - {spotSizes: [standard_nd96isr_h100_v5], odSizes: [standard_nd96isr_h100_v5]}
    reported_at: image.marketplaceImages[].sku
    source: MicrosoftDocs/azure-compute-docs:articles/virtual-machines/sizes/gpu-accelerated/includes/nd-gb200-v6-series-specs.md
  - input: image.marketplaceImages[]
    with: {vmSizes: {spotSizes: [standard_d2ps_v5], odSizes: [standard_d2ps_v5]}}
    valid:
      - {publisher: kinvolk, offer: flatcar-container-linux-corevm, sku: "stable"}
      - {publisher: RedHat, offer: rhel-arm64, sku: "9_5-arm64"}
    invalid:
      - {publisher: Canonical, offer: 0001-com-ubuntu-server-focal, sku: "20_04-lts"}
      - {publisher: Canonical, offer: 0001-com-ubuntu-server-jammy, sku: "22_04-lts"}
      - {publisher: Canonical, offer: ubuntu-24_04-lts, sku: "minimal"}
      - {publisher: Canonical, offer: UbuntuServer, sku: "16.04-LTS"}
      - {publisher: Canonical, offer: UbuntuServer, sku: "18.04-LTS"}
      - {publisher: Debian, offer: debian-11, sku: "11"}
      - {publisher: RedHat, offer: RHEL, sku: "8_10"}
      - {publisher: RedHat, offer: RHEL, sku: "9_5"}
      - {publisher: RedHat, offer: RHEL, sku: "10_0"}
      - {publisher: SUSE, offer: sles-15-sp6-basic, sku: "gen2"}
    advised:
      - {publisher: Canonical, offer: ubuntu-30_04-lts, sku: "server"}
    source: &images Azure/WALinuxAgent:tests_e2e/test_suites/images.yml
  - input: image.marketplaceImages[]
    with: {vmSizes: {spotSizes: [standard_d2ps_v5], odSizes: [standard_d2ps_v5]}}
    invalid:
      - {publisher: Canonical, offer: 0001-com-ubuntu-server-jammy, sku: "22_04-lts-gen2"}
      - {publisher: Debian, offer: debian-11, sku: "11-backports-gen2"}
      - {publisher: RedHat, offer: RHEL, sku: "8-lvm-gen2"}
      - {publisher: SUSE, offer: sles-15-sp3, sku: "gen2"}
      - {publisher: MicrosoftWindowsServer, offer: WindowsServer, sku: "2016-Datacenter"}
      - {publisher: MicrosoftWindowsServer, offer: WindowsServer, sku: "2019-Datacenter"}
      - {publisher: MicrosoftWindowsServer, offer: WindowsServer, sku: "2022-datacenter-azure-edition"}
      - {publisher: MicrosoftWindowsServer, offer: WindowsServer, sku: "2022-datacenter-azure-edition-core"}
    source: MicrosoftDocs/azure-compute-docs:articles/virtual-machines/linux/cli-ps-findimage.md
  - input: image.marketplaceImages[]
    invalid:
      - {publisher: Debian, offer: debian-11, sku: "11-backports-arm64"}
      - {publisher: RedHat, offer: rhel-arm64, sku: "9_5-arm64"}
      - {publisher: microsoftcblmariner, offer: azure-linux-3, sku: "azure-linux-3-arm64"}
    advised:
      - {publisher: example, offer: toolchains, sku: "arm64-cross-compiler"}
    source: *images

  # Security
  - input: security.securityType
    valid: [Standard, TrustedLaunch]
    invalid: [Standart, TrustedLanch, ConfidentalVM, Trusted, Confidential]
    source: *compute
  - input: security.vtpmEnabled
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security.securityType: ConfidentialVM}
    valid: [true]
    invalid: [false, null]
    source: &rmvm hashicorp/terraform-provider-azurerm:internal/services/compute/linux_virtual_machine_resource.go
  - input: security.securityType
    with: {security.secureBootEnabled: true}
    valid: [TrustedLaunch]
    invalid: [Standard]
    source: &uefi https://github.com/Azure/azure-cli/issues/30728
  - input: security.securityType
    with: {security.secureBootEnabled: true}
    invalid: [null]
    source: &uefinull https://github.com/Azure/azure-cli/issues/28397
  - input: security.securityType
    with: {security.vtpmEnabled: true}
    valid: [TrustedLaunch]
    invalid: [Standard]
    source: *uefi
  - input: security.securityType
    with: {security.vtpmEnabled: true}
    invalid: [null]
    source: *uefinull
  - input: security.securityType
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security: {securityType: ConfidentialVM, secureBootEnabled: true, vtpmEnabled: true, confidentialOsDiskEncryption: "true"}}
    valid: [ConfidentialVM]
    invalid: [TrustedLaunch]
    source: *compute
  - input: security.securityType
    with: {security.confidentialOsDiskEncryption: "true"}
    invalid: [null]
    source: *compute
  - input: security.secureBootEnabled
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security: {securityType: ConfidentialVM, secureBootEnabled: true, vtpmEnabled: true, confidentialOsDiskEncryption: "true"}}
    valid: [true]
    invalid: [false, null]
    source: *rmvm
  - input: security.secureBootEnabled
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security: {securityType: ConfidentialVM, secureBootEnabled: true, vtpmEnabled: true, confidentialOsDiskEncryption: "false"}}
    valid: [false]
    source: *rmvm
  - input: security.encryptionAtHost
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security: {securityType: ConfidentialVM, secureBootEnabled: true, vtpmEnabled: true, confidentialOsDiskEncryption: "true"}}
    valid: [false]
    advised: [true]
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/32885
  - input: security.confidentialOsDiskEncryption
    with: {vmSizes: {spotSizes: [standard_dc2as_v5], odSizes: [standard_dc2as_v5]}, security: {securityType: ConfidentialVM, secureBootEnabled: true, vtpmEnabled: true, confidentialOsDiskEncryption: "true"}}
    valid: ["true", "false", true, ""]
    invalid: ["True", "yes", DiskWithVMGuestState]
    source: *snlaunch

  # Image
  - input: image
    valid:
      - {customImages: [{name: base, customImageResourceGroupName: shop}]}
      - {galleries: [{galleryName: shop, imageName: base, versionName: latest}]}
    invalid:
      - {}
      - {customImages: [{name: base}], galleries: [{imageName: base}]}
      - {marketplaceImages: [{sku: server}], customImages: [{name: base}]}
    source: *compute

  # Disks
  - input: osDisk.type
    valid: [Standard_LRS, Premium_LRS, StandardSSD_LRS, StandardSSD_ZRS, Premium_ZRS]
    invalid: [Standard-LRS, PremiumLRS, UltraSSD_LRS, PremiumV2_LRS]
    source: *compute
  - input: osDisk.sizeGb
    valid: [-1, 1, 1023]
    invalid: [-2, 0, 4096]
    advised: [1024, 4095]
    source: hashicorp/terraform-provider-azurerm:internal/services/compute/virtual_machine.go
  - input: osDisk.caching
    valid: [None, ReadOnly, ReadWrite]
    invalid: [Read-Only, ReadWirte]
    source: *compute
  - input: osDiskPersistenceMode
    valid: [reattach, onLaunch]
    invalid: [reatach, on_launch]
    source: &persist openapi:api/services/elastigroup/azure/stateful/node/schemas/create/createStatefulNodePersistence.yaml
  - input: dataDisksPersistenceMode
    valid: [reattach, onLaunch]
    invalid: [reatach, on_launch]
    source: *persist
  - input: dataDisks[].type
    valid: [Standard_LRS, Premium_LRS, StandardSSD_LRS, StandardSSD_ZRS, Premium_ZRS, UltraSSD_LRS, PremiumV2_LRS]
    invalid: [PremiumLRS, UltraSD_LRS]
    source: *compute
  - input: dataDisks[].sizeGb
    valid: [1, 1023]
    invalid: [65537]
    advised: [1024, 65536]
    source: &disks MicrosoftDocs/azure-compute-docs:articles/virtual-machines/disks-types.md
  - input: dataDisks[].lun
    valid: [0, 63]
    invalid: [64]
    source: &lun https://github.com/microsoft/lisa/pull/692
  - input: dataDisks
    valid:
      - [{lun: 0, sizeGb: 8}, {lun: 1, sizeGb: 8}]
    invalid:
      - [{lun: 0, sizeGb: 8}, {lun: 0, sizeGb: 8}]
    source: &model https://pypi.org/project/azure-mgmt-compute/39.1.0/
  - input: attachDataDisks[].storageAccountType
    with: {"attachDataDisks[]": {dataDiskName: logs, dataDiskResourceGroupName: shop, storageAccountType: Standard_LRS, sizeGb: 10}}
    valid: [Standard_LRS, Premium_LRS, StandardSSD_LRS, StandardSSD_ZRS, Premium_ZRS, UltraSSD_LRS, PremiumV2_LRS]
    invalid: [PremiumLRS]
    source: &attach openapi:api/services/elastigroup/azure/stateful/node/schemas/attachDataDisk/attachDataDiskToStatefulNode.yaml
  - input: attachDataDisks[].sizeGb
    valid: [1, 1023]
    invalid: [65537]
    advised: [65536]
    source: *disks
  - input: attachDataDisks[].lun
    valid: [0, 63]
    invalid: [64]
    source: *lun
  - input: attachDataDisks[].zone
    valid: ["1", "2", "3"]
    invalid: ["0", "4"]
    source: *attach
  - input: bootDiagnostics[].type
    valid: [managed]
    invalid: [manged]
    source: *compute
  - input: bootDiagnostics[].storageUrl
    with: {"bootDiagnostics[].type": unmanaged}
    valid: ["https://shop.blob.core.windows.net/"]
    invalid: [null]
    source: *compute
  - input: bootDiagnostics[].storageUrl
    with: {"bootDiagnostics[].type": managed}
    valid: [null]
    invalid: ["https://shop.blob.core.windows.net/"]
    source: *compute

  # Network
  - input: network.networkInterfaces
    valid:
      - [{isPrimary: true}, {isPrimary: false}]
    invalid:
      - [{isPrimary: true}, {isPrimary: true}]
      - [{isPrimary: false}, {isPrimary: false}]
    source: *compute
  - input: network.networkInterfaces[].publicIpSku
    with: {"network.networkInterfaces[].assignPublicIp": true}
    valid: [Standard, Basic]
    invalid: [null, Standart]
    source: *compute
  - input: network.networkInterfaces[].privateIpAddresses
    valid: [[10.0.0.4, 10.0.0.5]]
    invalid: [[10.0.0.256], [10.0.0.0/24], [10.0.0.4, 10.0.0.4]]
    source: *compute
  - input: network.networkInterfaces[].additionalIpConfigurations[].privateIpAddressVersion
    valid: [IPv4, IPv6]
    invalid: [IP-v4, IPv-6]
    source: *compute
  - input: network.networkInterfaces[].additionalIpConfigurations
    valid: [[{name: a}, {name: b}]]
    invalid: [[{name: a}, {name: a}]]
    source: *compute
  - input: loadBalancers[].type
    with: {"loadBalancers[]": {type: loadBalancer, name: web, resourceGroupName: shop, backendPoolNames: [web]}}
    valid: [loadBalancer, applicationGateway]
    invalid: [load_balancer, aplicationGateway]
    source: *compute
  - input: loadBalancers[].sku
    with: {"loadBalancers[]": {type: loadBalancer, name: web, resourceGroupName: shop, backendPoolNames: [web]}}
    valid: [Standard, Basic]
    invalid: [Standart, Standard_v2, WAF_v2]
    source: *compute
  - input: loadBalancers[].sku
    with: {"loadBalancers[]": {type: applicationGateway, name: web, resourceGroupName: shop, backendPoolNames: [web]}}
    valid: [Standard_Large, Standard_Medium, Standard_Small, Standard_v2, WAF_Large, WAF_Medium, WAF_v2]
    invalid: [WAFv2, Standard-Small]
    source: *compute
  - input: loadBalancers[].backendPoolNames
    with: {"loadBalancers[]": {type: applicationGateway, name: web, resourceGroupName: shop, backendPoolNames: [web]}}
    valid: [[web]]
    invalid: [null, []]
    source: *compute
  - input: loadBalancers[].backendPoolNames
    with: {"loadBalancers[]": {type: loadBalancer, name: web, resourceGroupName: shop, backendPoolNames: [web]}}
    valid: [[]]
    source: *compute

  # Login
  - input: login
    valid:
      - {userName: azureuser, password: Made-up-42}
    invalid:
      - {userName: azureuser}
    source: *compute
  - input: login.password
    with: {os: Windows}
    invalid: [null]
    source: *compute
  - input: login.userName
    valid: [ubuntu, first.last.with.a.long.name, {$repeat: a, times: 64}]
    invalid: [{$repeat: a, times: 65}]
    source: *model
  - input: login.userName
    invalid:
      [administrator, admin, user, user1, test, user2, test1, user3, admin1, "1", "123", a, actuser, adm, admin2, aspnet, backup,
       console, david, guest, john, owner, root, server, sql, support, support_388945a0, sys, test2, test3, user4, user5]
    source: *model
  - input: login.userName
    with: {os: Windows, login: {userName: azureuser, password: Made-up-42}}
    valid: [azure.user, {$repeat: a, times: 20}]
    invalid: [azureuser., ops@example.com, 'shop\ops', {$repeat: a, times: 21}]
    source: https://github.com/MicrosoftDocs/azure-docs/issues/33267
  - input: login.password
    valid: [Aa-123, {$repeat: Aa-1, times: 18}]
    invalid: [Aa-12, {$repeat: a, times: 73}]
    source: *model
  - input: login.password
    with: {os: Windows, login: {userName: azureuser, password: Made-up-42}}
    valid: [Aa-12345, {$repeat: Aa1, times: 41}]
    invalid: [Aa-1234, {$repeat: Aa-1, times: 31}]
    source: *model
  - input: login.sshPublicKey
    valid: [ssh-rsa AAAAB3Nz ops@example.com]
    invalid: [~/.ssh/id_rsa.pub, ./key.pub, /home/ops/key.pub, 'C:\keys\key.pub', BEGIN PRIVATE KEY]
    source: *model

  # Software
  - input: licenseType
    valid: [RHEL_BYOS, SLES_BYOS]
    invalid: [RHEL-BYOS, Windows_Server, Windows_Client]
    source: *compute
  - input: licenseType
    advised: [RHEL_BASE, RHEL_EUS, SLES_SAP, SLES_HPC, UBUNTU_PRO]
    source: *rmvm
  - input: licenseType
    with: {os: Windows, login: {userName: azureuser, password: Made-up-42}}
    valid: [Windows_Server, Windows_Client]
    invalid: [WindowsServer, RHEL_BYOS, SLES_BYOS]
    source: *compute
  - input: userData
    valid: [ZWNobyBoaQ==]
    invalid: [echo hi]
    source: *compute
  - input: shutdownScript
    valid: [ZWNobyBoaQ==]
    invalid: [echo hi]
    source: *compute
  # 65,535 bytes are 87,380 characters of base64, or 88,530 with a line break after each 76. The row rounds that up.
  - input: userData
    valid: [{$repeat: a, times: 88530}]
    invalid: [{$repeat: a, times: 88601}]
    source: MicrosoftDocs/azure-compute-docs:articles/virtual-machines/user-data.md
  - input: customData
    valid:
      - {$repeat: a, times: 87380}
      - {$repeat: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n", times: 1149}
    invalid: [{$repeat: a, times: 87384}, {$repeat: a, times: 88601}]
    source: *model
  - input: extensions
    advised:
      - [{name: setup, type: a}, {name: setup, type: b}]
    source: *compute
  - input: secrets[].vaultCertificates[].certificateStore
    with: {os: Windows, login: {userName: azureuser, password: Made-up-42}, "secrets[].vaultCertificates[].certificateUrl": "https://shop.vault.azure.net/secrets/web/1"}
    valid: [My]
    invalid: [null]
    source: *compute
  - input: secrets[].vaultCertificates[].certificateStore
    with: {"secrets[].vaultCertificates[].certificateUrl": "https://shop.vault.azure.net/secrets/web/1"}
    valid: [null]
    advised: [My]
    source: *compute

  # Tags
  - input: tags
    valid: [{$repeat: [{tagKey: "k#"}], times: 44}]
    invalid: [{$repeat: [{tagKey: "k#"}], times: 51}]
    advised: [{$repeat: [{tagKey: "k#"}], times: 50}]
    source: &tags MicrosoftDocs/azure-docs:articles/azure-resource-manager/management/tag-resources.md
  - input: tags
    valid:
      - [{tagKey: env, tagValue: a}, {tagKey: env, tagValue: a}]
    invalid:
      - [{tagKey: env, tagValue: a}, {tagKey: env, tagValue: b}]
    source: *compute
  - input: tags[].tagKey
    valid: [cost center, {$repeat: a, times: 512}]
    invalid: [a<b, a>b, a%b, a&b, 'a\b', "a?b", a/b, {$repeat: a, times: 513}]
    source: *tags
  - input: tags[].tagValue
    with: {"tags[].tagKey": env}
    valid: [{$repeat: a, times: 256}]
    invalid: [{$repeat: a, times: 257}]
    source: *tags

  # Strategy, health and schedules
  - input: strategy.preferredLifeCycle
    valid: [od, spot]
    invalid: [sopt, on-demand, on_demand, onDemand]
    source: &strategy openapi:api/services/elastigroup/azure/stateful/node/schemas/create/createStatefulNodeStrategy.yaml
  - input: strategy.revertToSpot.performAt
    valid: [never, always]
    invalid: [alway, time_window]
    source: *strategy
  - input: strategy.optimizationWindows
    with: {strategy.revertToSpot.performAt: timeWindow}
    valid: [["Tue:19:46-Tue:20:46"]]
    invalid: [null, []]
    source: *strategy
  - input: strategy.optimizationWindows[]
    valid: ["Mon:19:46-Tue:20:46", "Sat:23:00-Sun:00:00"]
    invalid: ["Mon:19-Tue:20", "Mon:24:00-Tue:01:00", "19:00-20:00"]
    source: *strategy
  - input: strategy.odWindows[]
    valid: ["Mon:19:46-Tue:20:46", "Sat:23:00-Sun:00:00"]
    invalid: ["Mon:19-Tue:20", "Mon:24:00-Tue:01:00", "19:00-20:00"]
    source: *strategy
  - input: strategy.availabilityVsCost
    valid: [1, 100]
    invalid: [101]
    source: *strategy
  - input: strategy.capacityReservations[].utilizationStrategy
    valid: [utilizeOverSpot, utilizeOverOD]
    invalid: [utiliseOverSpot]
    source: *strategy
  - input: strategy.interruptionToleration.cooldown
    with: {strategy.interruptionToleration: {isEnabled: true, cooldown: 120, evaluationPeriod: 30, threshold: 3}}
    valid: [120, 10080]
    invalid: [119, 10081, null, 0]
    source: *strategy
  - input: strategy.interruptionToleration.evaluationPeriod
    with: {strategy.interruptionToleration: {isEnabled: true, cooldown: 120, evaluationPeriod: 30, threshold: 3}}
    valid: [30, 1440]
    invalid: [29, 1441, null, 0]
    source: *strategy
  - input: strategy.interruptionToleration.threshold
    with: {strategy.interruptionToleration: {isEnabled: true, cooldown: 120, evaluationPeriod: 30, threshold: 3}}
    valid: [3, 100]
    invalid: [2, null, 0]
    source: *strategy
  - input: health.healthCheckTypes[]
    valid: [vmState, applicationGateway]
    invalid: [vm_state, EC2, INSTANCE_STATE]
    source: &health openapi:api/services/elastigroup/azure/stateful/node/schemas/create/createStatefulNodeHealth.yaml
  - input: health.unhealthyDuration
    valid: [0, 120]
    invalid: [1, 119]
    source: *health
  - input: signals[].type
    valid: [vmReady, vmReadyToShutdown]
    invalid: [vm_ready, INSTANCE_READY, INSTANCE_READY_TO_SHUTDOWN]
    source: *strategy
  - input: schedulingTasks[].cronExpression
    valid: ["44 10 * * *"]
    invalid: [daily at ten, "61 10 * * *"]
    source: &sched openapi:api/services/elastigroup/azure/stateful/node/schemas/create/createStatefulNodeScheduling.yaml
  - input: schedulingTasks[].type
    valid: [pause, resume, recycle]
    invalid: [recyle, stop, start, restart, scale, statefulRecycle]
    source: *sched
  - input: updateStates[].state
    valid: [pause, resume, recycle]
    invalid: [recyle, stop, start, restart, scale, statefulRecycle]
    source: openapi:api/services/elastigroup/azure/stateful/node/schemas/changeStateOfStatefulNode.yaml

  # Import and deletion
  - input: importVms[].drainingTimeout
    valid: [0, 1800]
    invalid: [1801]
    source: &imp openapi:api/services/elastigroup/azure/stateful/node/schemas/importVm.yaml
  - input: importVms[].resourcesRetentionTime
    valid: [0, 731]
    invalid: [732]
    source: *imp
  - input: deletes[].diskTtlInHours
    valid: [0, 371]
    invalid: [372]
    source: &delete openapi:api/services/elastigroup/azure/stateful/node/schemas/deleteStatefulNode.yaml
  - input: deletes[].networkTtlInHours
    valid: [0, 371]
    invalid: [372]
    source: *delete
  - input: deletes[].publicIpTtlInHours
    valid: [0, 371]
    invalid: [372]
    source: *delete
  - input: deletes[].snapshotTtlInHours
    valid: [0, 371]
    invalid: [372]
    source: *delete
  - input: deletes[].shouldRevertToOd
    valid: [false]
    invalid: [true]
    source: *delete
  - input: deletes[].shouldDeregisterFromLb
    valid: [true]
    invalid: [false]
    source: *delete
  - input: deletes[]
    valid:
      - {shouldTerminateVm: false, shouldRevertToOd: true, shouldDeregisterFromLb: false}
    source: *delete

  # Numbers that the provider drops
  - {input: "deletes[].diskTtlInHours", advised: [-1], source: &snres "provider:spotinst/resource_spotinst_stateful_node_azure.go"}
  - {input: "deletes[].networkTtlInHours", advised: [-1], source: *snres}
  - {input: "deletes[].publicIpTtlInHours", advised: [-1], source: *snres}
  - {input: "deletes[].snapshotTtlInHours", advised: [-1], source: *snres}
  - {input: "attachDataDisks[].lun", advised: [-1], source: *snres}
  - {input: "detachDataDisks[].ttlInHours", advised: [-1], source: *snres}
  - {input: "importVms[].drainingTimeout", advised: [-1], source: *snres}
  - {input: "importVms[].resourcesRetentionTime", advised: [-1], source: *snres}
  - {input: "attachDataDisks[].sizeGb", advised: [-1, 0], source: *snres}
  - {input: "dataDisks[].sizeGb", advised: [-1, 0], source: *snlaunch}
  - {input: "dataDisks[].lun", advised: [-1], source: *snlaunch}
  - {input: "health.gracePeriod", valid: [0], advised: [-1], source: &snhealth "provider:spotinst/azure_v3/stateful_node_azure_health/fields_spotinst_stateful_node_azure_health.go"}
  - {input: "health.unhealthyDuration", advised: [-1], source: *snhealth}
  - {input: "signals[].timeout", valid: [1], advised: [-1, 0], source: &snstrat "provider:spotinst/azure_v3/stateful_node_azure_strategy/fields_spotinst_stateful_node_azure_strategy.go"}
  - {input: "strategy.availabilityVsCost", valid: [1], advised: [-1, 0], source: *snstrat}
  - {input: "strategy.drainingTimeout", valid: [1], advised: [-1, 0], source: *snstrat}
  - {input: "strategy.interruptionToleration.cooldown", valid: [0], advised: [-1], source: *snstrat}
  - {input: "strategy.interruptionToleration.evaluationPeriod", valid: [0], advised: [-1], source: *snstrat}
  - {input: "strategy.interruptionToleration.threshold", valid: [0], advised: [-1], source: *snstrat}
