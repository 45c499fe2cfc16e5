# One marketplace image.
rows:
  - check: azure_image_fits
    path: sku
    offer: offer
    publisher: publisher
    machines: ["/vmSizes.spotSizes[]", "/vmSizes.odSizes[]", /vmSizes.spotSizeAttributes]
    source: cloud
    each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
