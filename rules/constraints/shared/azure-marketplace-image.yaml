# One marketplace image.
rows:
  - check: azure_image_fits
    path: sku
    offer: offer
    publisher: publisher
    machines: ["/vmSizes.spotSizes[]", "/vmSizes.odSizes[]", /vmSizes.spotSizeAttributes]
    source: cloud
    each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
  - check: azure_image_is_generation_2
    path: sku
    offer: offer
    publisher: publisher
    when: {/security.securityType: [TrustedLaunch, ConfidentialVM]}
    source: cloud
    since: 0.2.0
    samples:
      good: {./publisher: Canonical, ./offer: ubuntu-24_04-lts, ./sku: server}
      bad: {./publisher: Canonical, ./offer: ubuntu-24_04-lts, ./sku: server-gen1}
    each: [{rule: secure-launch-needs-generation-2, certain: true}, {rule: disputed-input}]
