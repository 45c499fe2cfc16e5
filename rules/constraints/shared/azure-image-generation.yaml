# One marketplace image. The including row gives the samples.
rows:
  - check: azure_generation_fits
    path: sku
    offer: offer
    publisher: publisher
    machines: ["/vmSizes.spotSizes[]", "/vmSizes.odSizes[]", /vmSizes.spotSizeAttributes]
    source: cloud
    since: 0.2.0
    each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
