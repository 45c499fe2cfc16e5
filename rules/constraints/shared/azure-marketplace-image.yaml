# One marketplace image.
rows:
  - include: machine-fit
    check: azure_image_fits
    path: sku
    offer: offer
    publisher: publisher
    machines: ["/vmSizes.spotSizes[]", "/vmSizes.odSizes[]", /vmSizes.spotSizeAttributes]
