rows:
  - include: azure-vm
  - {at: security, include: azure-confidential-disk, when: {confidentialOsDiskEncryption: true}}

  # Capacity and strategy
  - include: azure-strategy
  - source: spec
    each:
      - {check: ordered, paths: [minSize, desiredCapacity, maxSize], omitted: judge}
      - {check: exclusive, paths: [onDemandCount, spotPercentage], source: provider}
      - {check: range, min: 0, source: provider, each: [{path: onDemandCount}, {path: availabilityVsCost}]}
      - {check: one_of, path: "preferredZones[]", values: ["1", "2", "3"]}
      - {check: subset, path: "preferredZones[]", of: "zones[]"}
      - {check: enum, path: capacityReservation.utilizationStrategy, values: [utilizeOverSpot, utilizeOverOD]}
      - {check: range, path: "signals[].timeout", min: 30, max: 1800, rule: disputed-input}

  # Image and login
  - source: spec
    each:
      - {check: required, path: images}
      - {at: "images[]", paths: [marketplaces, customs, galleryImages], each: [{check: exclusive}, {check: any_of}]}
      - {check: required, path: login, when: {"images[].marketplaces": set}, note: A marketplace image has no user of its own.}
      - {check: exclusive, paths: [login.password, login.sshPublicKey]}
  - at: images[].marketplaces[]
    include: azure-marketplace-image
    samples:
      good: {"/images[].marketplaces[]": {publisher: Canonical, sku: server-arm64}, /vmSizes.odSizes: [standard_d2ps_v5]}
      bad: {"/images[].marketplaces[]": {publisher: Canonical, sku: server-arm64}, /vmSizes.odSizes: [standard_d2s_v5]}
  - at: images[].marketplaces[]
    include: azure-image-generation
    samples:
      good: {"/images[].marketplaces[]": {publisher: Canonical, offer: ubuntu-24_04-lts, sku: server-gen1}, /vmSizes.odSizes: [standard_d2s_v5]}
      bad: {"/images[].marketplaces[]": {publisher: Canonical, offer: ubuntu-24_04-lts, sku: server-gen1}, /vmSizes.odSizes: [standard_d2s_v6]}

  # Software
  - {check: format, path: customData, format: base64, source: spec, note: The provider sends it as it is.}
  - {check: exclusive, at: "extensions[]", paths: [protectedSettings, protectedSettingsFromKeyVault], source: docs}
  - check: forbidden
    path: secrets
    rule: provider-crash
    source: provider
    note: The provider fails at apply on any item, so install the certificates with an extension instead.

  # Network
  - check: exactly_one_true
    path: network.networkInterfaces[].isPrimary
    source: cloud
    each:
      - when: {"network.networkInterfaces[].isPrimary": true}
        samples:
          good: {/network.networkInterfaces: [{isPrimary: true}, {isPrimary: false}]}
          bad: {/network.networkInterfaces: [{isPrimary: true}, {isPrimary: true}]}
      - rule: disputed-input  # Azure takes a lone interface that is not marked.
  - at: network.networkInterfaces[]
    each:
      - {check: required, path: publicIpSku, when: {assignPublicIp: true}, rule: disputed-input, source: docs, note: 'A public IP needs one, such as "Standard".'}
      - {check: enum, path: "additionalIpConfigs[].privateIpVersion", values: [IPv4, IPv6], source: spec}

  # Tags
  - {check: unique, path: "tags[].key", twins_collapse: true, rule: disputed-input, source: cloud}
  - {path: "tags[].key", include: azure-tag-name}
  - {path: "tags[].value", include: azure-tag-value}

  # Scaling
  - {at: "scalingUpPolicies[]", include: azure-scaling-policy}
  - {at: "scalingDownPolicies[]", include: azure-scaling-policy}
  - at: schedulingTasks[]
    source: spec
    each:
      - {check: enum, path: type, values: [scale, scaleUp, scaleDown, scaleUpPercentage, scaleDownPercentage, percentageScaleUp, percentageScaleDown, deployment]}
      - {check: any_of, paths: [scaleTargetCapacity, scaleMinCapacity, scaleMaxCapacity], when: {type: scale}}
      - {check: ordered, paths: [scaleMinCapacity, scaleTargetCapacity, scaleMaxCapacity], when: {type: scale}}
      - check: required
        note: This type of task needs it.
        each:
          - {path: adjustment, when: {type: [scaleUp, scaleDown]}}
          - {path: adjustmentPercentage, when: {type: [scaleUpPercentage, scaleDownPercentage, percentageScaleUp, percentageScaleDown]}}
          - {path: batchSizePercentage, when: {type: deployment}}
          - {path: gracePeriod, when: {type: deployment}}
      - check: range
        each:
          - {path: scaleMinCapacity, min: 0, when: {type: scale}}
          - {path: scaleTargetCapacity, min: 0, when: {type: scale}}
          - {path: scaleMaxCapacity, min: 0, when: {type: scale}}
          - {path: adjustment, min: 1, when: {type: [scaleUp, scaleDown]}}
          - path: adjustmentPercentage
            min: 1
            max: 100
            when: {type: [scaleUpPercentage, scaleDownPercentage, percentageScaleUp, percentageScaleDown]}
          - {path: batchSizePercentage, min: 1, max: 100, when: {type: deployment}}
          - {path: gracePeriod, min: 1, when: {type: deployment}}
      - check: format
        format: integer
        source: provider
        each:
          - path: scaleMinCapacity
          - path: scaleTargetCapacity
          - path: scaleMaxCapacity
          - path: adjustment
          - path: adjustmentPercentage
          - path: batchSizePercentage
          - path: gracePeriod

  - check: single_item
    source: provider
    each:
      - path: images
      - path: images[].customs
      - path: images[].galleryImages
      - path: images[].marketplaces
      - path: network.networkInterfaces[].securityGroups
