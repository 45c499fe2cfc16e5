id: secure-launch-needs-generation-2
since: 0.2.0
category: validity
severity: medium
summary: Trusted launch and confidential VMs must have a generation 2 image.
why: Both boot through UEFI, which a generation 1 image cannot. Spot stores the pair, and Azure refuses every launch.
fix: Use the generation 2 SKU of the image, such as "22_04-lts-gen2" for "22_04-lts".
levels: mandatory
constraints: []
examples:
  - type: index/statefulNodeAzure
    fails:
      security: {securityType: TrustedLaunch}
      image: {marketplaceImages: [{publisher: Canonical, offer: 0001-com-ubuntu-server-jammy, sku: 22_04-lts}]}
    path: image.marketplaceImages[0].sku
    passes:
      security: {securityType: TrustedLaunch}
      image: {marketplaceImages: [{publisher: Canonical, offer: ubuntu-24_04-lts, sku: server}]}
