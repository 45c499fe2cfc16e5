rows:
  - include: azure-vm

  # Security. Only the exact text "true" turns the confidential disk on.
  - {at: security, include: azure-confidential-disk, when: {confidentialOsDiskEncryption: {matches: '^true\Z'}}}

  # Placement and names
  - {check: one_of, path: preferredZone, values: ["1", "2", "3"], source: spec}
  - {check: subset, path: preferredZone, of: "zones[]", source: spec}
  - {check: exclusive, paths: [vmName, vmNamePrefix], source: provider}
  - check: matches
    path: vmName
    pattern: '[^\s~!@#$%^&*()=+_\[\]{}|;:''",<>/?]{1,64}(?<![-.])'
    expect: up to 64 letters, digits and hyphens, with no hyphen or period at the end
    source: spec
    samples: {good: db-1, bad: db_1}

  # What an imported VM brings along
  - check: required
    unless: {importVms: set}
    rule: disputed-input
    source: spec
    note: Spot needs it to create a node that is not imported.
    each:
      - {path: image}
      - {path: network}
      - {path: login, when: {image.marketplaceImages: set}}
  - at: importVms[]
    check: range
    source: spec
    since: 0.2.0
    each: [{path: drainingTimeout, max: 1800}, {path: resourcesRetentionTime, max: 731}]

  # Image
  - at: image
    paths: [marketplaceImages, customImages, galleries]
    source: spec
    each: [{check: exclusive}, {check: any_of, unless: {/importVms: set}}]
  - at: image.marketplaceImages[]
    include: azure-marketplace-image
    samples:
      good: {"/image.marketplaceImages[]": {publisher: Canonical, sku: server-arm64}, /vmSizes.odSizes: [standard_d2ps_v5]}
      bad: {"/image.marketplaceImages[]": {publisher: Canonical, sku: server-arm64}, /vmSizes.odSizes: [standard_d2s_v5]}
  - at: image.marketplaceImages[]
    include: azure-image-generation
    samples:
      good: {"/image.marketplaceImages[]": {publisher: Canonical, offer: ubuntu-24_04-lts, sku: server-gen1}, /vmSizes.odSizes: [standard_d2s_v5]}
      bad: {"/image.marketplaceImages[]": {publisher: Canonical, offer: ubuntu-24_04-lts, sku: server-gen1}, /vmSizes.odSizes: [standard_d2s_v6]}

  # Disks
  - source: spec
    check: enum
    each:
      - {path: osDisk.caching, values: [None, ReadOnly, ReadWrite]}
      - {path: osDiskPersistenceMode, values: [reattach, onLaunch]}
      - {path: dataDisksPersistenceMode, values: [reattach, onLaunch]}
  - check: required
    path: zones
    unless: {importVms: set}
    rule: disputed-input
    source: docs
    note: Spot may not launch a node whose LRS disk persists outside a zone. A ZRS disk needs none.
    each:
      - when: {shouldPersistOsDisk: true, osDisk.type: [Standard_LRS, StandardSSD_LRS, Premium_LRS]}
      - when: {shouldPersistDataDisks: true, "dataDisks[].type": [Standard_LRS, StandardSSD_LRS, Premium_LRS]}
  - at: attachDataDisks[]
    each:
      - include: azure-data-disk
      - {path: storageAccountType, include: azure-data-disk-type}
      - {check: one_of, path: zone, values: ["1", "2", "3"], source: spec}

  # Network
  - {check: exactly_one_true, path: "network.networkInterfaces[].isPrimary", source: spec}
  - at: network.networkInterfaces[]
    source: spec
    each:
      - {check: required, path: publicIpSku, when: {assignPublicIp: true}, note: 'A public IP needs one, such as "Standard".'}
      - {check: enum, path: "additionalIpConfigurations[].privateIpAddressVersion", values: [IPv4, IPv6]}
      - {check: unique, path: "additionalIpConfigurations[].name"}

  # Certificates and tags
  - path: secrets[].vaultCertificates[].certificateStore
    source: spec
    each:
      - {check: required, when: {os: Windows}, note: 'Windows needs a store, such as "My".'}
      - {check: forbidden, when: {os: Linux}, rule: disputed-input, note: Only Windows has certificate stores.}
  - {check: unique, path: "tags[].tagKey", twins_collapse: true, source: spec}
  - {path: "tags[].tagKey", include: azure-tag-name}
  - {path: "tags[].tagValue", include: azure-tag-value}
  - {check: max_items, path: tags, max: 44, rule: disputed-input, source: spec, note: "Azure allows 50, but Spot's API spec does not."}

  # Strategy, health and schedules
  - at: strategy
    source: spec
    each:
      - include: azure-strategy
      - {check: enum, path: preferredLifeCycle, values: [od, spot], refused: [on-demand, on_demand, onDemand]}
      - {check: time_window, path: "odWindows[]"}
      - {check: enum, path: "capacityReservations[].utilizationStrategy", values: [utilizeOverSpot, utilizeOverOD]}
      - rule: ignored-input
        source: provider
        each:
          - check: none_of
            path: availabilityVsCost
            values: [0]
            message: "{path} is 0, which the provider drops. Use 1 to lean furthest towards cost."
          - check: min_items
            path: vmAdmins
            min: 1
            message: "{path} is empty, which the provider sends as not set, and to Spot that means everybody. Name the admins."
  - at: strategy.interruptionToleration
    source: spec
    each:
      - {check: range, path: cooldown, min: 120, max: 10080}
      - {check: range, path: evaluationPeriod, min: 30, max: 1440}
      - {check: range, path: threshold, min: 3}
      - check: required
        when: {isEnabled: true}
        note: Spot needs it while {input:isEnabled} is true.
        each: [{path: cooldown}, {path: evaluationPeriod}, {path: threshold}]
  - source: spec
    each:
      - {check: range, path: health.unhealthyDuration, min: 120}
      - check: none_of
        path: signals[].timeout
        values: [0]
        rule: ignored-input
        source: provider
        message: "{path} is 0, which the provider drops. Use 1 for the shortest wait."
      - check: enum
        values: [pause, resume, recycle]
        refused: [stop, start, restart, scale, statefulRecycle]
        each: [{path: "schedulingTasks[].type"}, {path: "updateStates[].state"}]

  # Deletion
  - at: deletes[]
    source: spec
    each:
      - check: range
        max: 371
        note: Spot checks it only when the node is destroyed.
        each: [{path: diskTtlInHours}, {path: networkTtlInHours}, {path: publicIpTtlInHours}, {path: snapshotTtlInHours}]
      - check: equals
        when: {shouldTerminateVm: true}
        rule: conflicting-inputs
        note: Or set {input:shouldTerminateVm} to false, as only a VM that is kept can do this.
        each: [{path: shouldRevertToOd, expected: false}, {path: shouldDeregisterFromLb, expected: true}]

  - check: single_item
    source: provider
    each:
      - path: attachDataDisks
      - path: deletes
      - path: detachDataDisks
      - path: image.customImages
      - path: image.galleries
      - path: image.marketplaceImages
      - path: importVms
      - path: network.networkInterfaces[].networkSecurityGroups
      - path: secrets[].sourceVaults
      - path: strategy.capacityReservations
      - path: updateStates
