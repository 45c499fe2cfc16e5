# What the GCP and GKE Elastigroups have under the same names.
rows:
  # Capacity and strategy
  - source: spec
    each:
      - {check: ordered, paths: [minSize, desiredCapacity, maxSize], omitted: judge}
      - {check: range, min: 0, rule: disputed-input, each: [{path: ondemandCount}, {path: drainingTimeout}]}
      - {check: enum, path: provisioningModel, values: [SPOT, PREEMPTIBLE], refused: [STANDARD, ON_DEMAND]}
      - {check: enum, path: "revertToPreemptibles[].performAt", values: [always, never, timeWindow]}
      - check: required
        path: optimizationWindows
        when: {"revertToPreemptibles[].performAt": timeWindow}
        note: A {input:performAt} of "timeWindow" needs at least one window.
      - check: time_window
        path: optimizationWindows[]
        unless: {"optimizationWindows[]": {matches: '^\w{3}:\d\d?-\w{3}:\d\d?$'}}  # The API spec also shows them without minutes.
        each:
          - {}
          - {min_minutes: 120, rule: disputed-input}  # The spec asks for two hours, but its own example has one.
      - {at: "scalingUpPolicies[]", include: gcp-scaling-policy}
      - {at: "scalingDownPolicies[]", include: gcp-scaling-policy}

  # Machine types, and what they must be able to do
  - {path: instanceTypesOndemand, include: gcp-machine-type}
  - {path: "instanceTypesPreemptibles[]", include: gcp-machine-type}
  - machines: ["instanceTypesPreemptibles[]", instanceTypesOndemand, instanceTypesCustoms]
    when: {instanceTypesPreemptibles: set}
    each:
      - check: gcp_disk_fits
        path: disks[].initializeParams[].diskType
        samples:
          good: {"/disks[].initializeParams[].diskType": hyperdisk-balanced, /instanceTypesPreemptibles: [n4-standard-2]}
          bad: {"/disks[].initializeParams[].diskType": pd-balanced, /instanceTypesPreemptibles: [n4-standard-2]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: gcp_image_fits
        path: disks[].initializeParams[].sourceImage
        when: {"disks[].boot": true}
        samples:
          good: {"/disks[].initializeParams[].sourceImage": debian-cloud/debian-12-arm64, /instanceTypesPreemptibles: [t2a-standard-2]}
          bad: {"/disks[].initializeParams[].sourceImage": debian-cloud/debian-12, /instanceTypesPreemptibles: [t2a-standard-2]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: gcp_gpu_fits
        path: gpu[].type
        samples:
          good: {"/gpu[].type": nvidia-tesla-t4, /instanceTypesPreemptibles: [n1-standard-4]}
          bad: {"/gpu[].type": nvidia-tesla-t4, /instanceTypesPreemptibles: [n2-standard-4]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: gcp_gpu_count_fits
        path: gpu[].count
        gpu: gpu[].type
        samples:
          good: {"/gpu[]": {type: nvidia-tesla-t4, count: 4}, /instanceTypesPreemptibles: [n1-standard-64]}
          bad: {"/gpu[]": {type: nvidia-tesla-t4, count: 1}, /instanceTypesPreemptibles: [n1-standard-64]}
        source: cloud
        since: 0.2.0
        rule: unusable-machine-type

  # Disks
  - at: disks[]
    source: spec
    each:
      - {check: one_of, path: interface, values: [SCSI, NVME], rule: disputed-input, note: "Spot stores others, but Compute Engine knows only these."}
      - {check: enum, path: mode, values: [READ_WRITE, READ_ONLY]}
      - {check: enum, path: type, values: [PERSISTENT, SCRATCH], refused: [pd-standard, pd-balanced, pd-ssd]}
      - check: enum
        path: initializeParams[].diskType
        values: [pd-standard, pd-balanced, pd-ssd, pd-extreme, hyperdisk-balanced, hyperdisk-balanced-high-availability, local-ssd]
        refused: [PERSISTENT, SCRATCH]
      - check: ignored
        path: initializeParams[].diskSizeGb
        source: provider
        note: The provider never sends it, so the disk gets the size of its image. Use an image of the size that you need.

  # Network
  - include: gcp-network-tags
  - {check: enum, path: "networkInterfaces[].accessConfigs[].type", values: [ONE_TO_ONE_NAT], source: docs}
  - at: backendServices[]
    source: spec
    each:
      - include: gcp-backend-service
      - include: gcp-named-ports
      - {check: required, path: scheme, when: {locationType: regional}, rule: disputed-input, note: A regional service needs it.}
      - {check: enum, path: backendBalancing.backendBalancingMode, values: [UTILIZATION, RATE]}
      - {check: required, path: backendBalancing.maxRatePerInstance, when: {backendBalancing.backendBalancingMode: RATE}, note: The mode "RATE" needs it.}
      - check: required
        path: backendBalancing
        rule: provider-crash
        source: provider
        note: The provider crashes at apply without it; an empty block will do.

  # Names, labels, metadata and scripts
  - check: matches
    path: instanceNamePrefix
    pattern: '[a-z](?:[-a-z0-9]{0,34}[a-z0-9])?'
    expect: up to 36 lower-case letters, digits and inner hyphens, with a letter first
    source: spec
    samples: {good: web-1, bad: Web_1}
  - source: cloud
    each:
      - {check: max_items, path: labels, max: 64}
      - {check: unique, twins_collapse: true, path: "metadatas[].key"}
      - {check: unique, twins_collapse: true, path: "labels[].key", rule: disputed-input, note: A VM has one label for each key.}
      - check: matches
        path: labels[].key
        pattern: '(?=[^\W\d_])(?!.{0,62}[A-Z])[-\w]{1,63}'
        expect: up to 63 lower-case letters, digits, "-" and "_", with a letter first, as Compute Engine requires
        samples: {good: cost_center, bad: CostCenter}
      - check: matches
        path: labels[].value
        pattern: '(?!.{0,62}[A-Z])[-\w]{0,63}'
        expect: up to 63 lower-case letters, digits, "-" and "_", as Compute Engine requires
        samples: {good: 1-2, bad: ops@example.com}
  - include: gcp-metadata
  - check: format
    path: startupScript
    format: base64
    rule: disputed-input
    source: spec
    note: The provider encodes {input:shutdownScript} for you, but sends this one as it is.

  - check: single_item
    source: provider
    each: [{path: "disks[].initializeParams"}, {path: gpu}, {path: revertToPreemptibles}]
