# What an AKS cluster's template and a virtual node group have under the same names.
rows:
  # Operating system and disk
  - source: spec
    each:
      - {check: enum, path: osType, values: [Linux, Windows], refused: [Ubuntu, AzureLinux]}
      - check: enum
        path: osSku
        values: [Ubuntu, Ubuntu2204, Ubuntu2404, AzureLinux, AzureLinux3, CBLMariner, Windows2019, Windows2022, Windows2025]
        refused: [Linux]
      - check: none_of
        path: osType
        rule: conflicting-inputs
        message: "{path} is {value}, but {input:osSku} names another operating system. Make the two agree."
        each:
          - {values: [Linux], when: {osSku: [Windows2019, Windows2022, Windows2025]}}
          - {values: [Windows], when: {osSku: [Ubuntu, Ubuntu2204, Ubuntu2404, AzureLinux, AzureLinux3, CBLMariner]}}
      - {check: enum, path: osDiskType, values: [Managed, Ephemeral], refused: [Standard_LRS, StandardSSD_LRS, Premium_LRS]}
      - check: range
        path: osDiskSizeGb
        each:
          - {max: 2048, source: cloud}
          - {min: 30, max: 1023, rule: disputed-input}
          - {min: 128, when: {osType: Windows}, rule: disputed-input, note: Spot's API spec asks for that on Windows.}
      - check: range
        path: linuxOsConfigs[].sysctls[].vmMaxMapCount
        each:
          - {min: 65530}
          - {max: 262144, rule: disputed-input, note: "AKS allows more, but Spot's API spec does not."}
      - {check: forbidden, path: linuxOsConfigs, when: {osType: Windows}, rule: disputed-input, note: It applies only to Linux nodes.}
      - {check: single_item, source: provider, each: [{path: linuxOsConfigs}, {path: "linuxOsConfigs[].sysctls"}]}
      - check: matches
        path: kubernetesVersion
        pattern: 'v?\d{1,2}\.\d{1,3}(?:\.\d{1,3})?(?:-.{1,40})?'
        expect: a version such as "1.31" or "1.31.2"
        source: cloud
        samples: {good: 1.31.2, bad: latest}

  # Capacity
  - source: spec
    each:
      - {check: one_of, path: "availabilityZones[]", values: ["0", "1", "2", "3", "4"], source: cloud}
      - check: none_of
        path: availabilityZones[]
        values: ["4"]
        rule: disputed-input
        message: '{path} is {value}, a zone that the Spot API spec does not name. Use "1", "2" or "3".'
      - {check: ordered, paths: [minCount, maxCount]}
      - check: range
        each:
          - {path: maxPodsPerNode, min: 10, max: 250, unless: {maxPodsPerNode: 0}, source: cloud}
          - {path: drainingTimeout, min: 300, max: 3600, source: provider}
          - {path: autoHeadroomPercentage, min: 0, max: 200}
      - check: range
        at: headrooms[]
        min: 0
        rule: disputed-input  # The provider sends a negative other than -1, and the spec names no limit.
        each: [{path: cpuPerUnit}, {path: memoryPerUnit}, {path: gpuPerUnit}, {path: numOfUnits}]

  # VM sizes
  - {path: "preferredVmSizes[]", include: azure-size}
  - at: filters
    source: spec
    each:
      - check: range
        each:
          - {path: minVcpu, min: 2}
          - {path: maxVcpu, min: 2}
          - {path: minMemoryGib, min: 4}
          - {path: maxMemoryGib, min: 0}
          - {path: minDisk, min: 1, max: 64}
          - {path: minGpu, min: 0, max: 8}
          - {path: maxGpu, min: 0, max: 8}
          - {path: minNics, min: 1, max: 16}
      - check: ordered
        each:
          - {paths: [minVcpu, maxVcpu], unless: {maxVcpu: {below: 2}}}
          - {paths: [minMemoryGib, maxMemoryGib], unless: {maxMemoryGib: {below: 0}}}
          - {paths: [minGpu, maxGpu], unless: {maxGpu: {below: 0}}}
      - check: enum
        each:
          - {path: "architectures[]", values: [X86_64, INTEL64, AMD64, ARM64], refused: [i386, x64, aarch64]}
          - {path: diskPerformance, values: [Standard, Premium]}
          - {path: acceleratedNetworking, values: [Enabled, Disabled], refused: ["true", "false"]}
          - {path: "vmTypes[]", values: [generalPurpose, memoryOptimized, computeOptimized, highPerformanceCompute, storageOptimized, GPU]}
      - check: one_of  # No enum: a new GPU's name is often one letter from an old one's.
        path: gpuTypes[]
        rule: unrecognized-value
        values:
          [nvidia-tesla-v100, nvidia-tesla-a100, nvidia-tesla-k80, nvidia-tesla-m60, nvidia-tesla-p100, nvidia-tesla-p40,
           nvidia-tesla-t4, nvidia-tesla-h100, nvidia-a10, amd-radeon-instinct-mi25]
      - {check: known_family, path: "series[]", source: cloud, since: 0.2.0, samples: {good: Dads v5, bad: Dads_v4}}

  # Network
  - check: matches
    pattern: '(?i)/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+'
    expect: the subnet's whole resource id, which starts with "/subscriptions/"
    rule: disputed-input
    source: spec
    samples: {good: /subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/v/subnets/nodes, bad: nodes}
    each: [{path: "vnetSubnetIds[]"}, {path: "podSubnetIds[]"}]
  - {check: single_item, path: localDnsProfiles, source: provider}
  - at: localDnsProfiles[]
    each:
      - {check: enum, path: mode, values: [Required, Preferred, Disabled], source: spec}
      - {at: "vnetDnsOverrides[]", include: aks-dns-override}
      - {at: "kubeDnsOverrides[]", include: aks-dns-override}
      - check: unique
        twins_collapse: true
        rule: dropped-list-items
        source: provider
        note: The provider sends only the last for each zone.
        each: [{path: "vnetDnsOverrides[].zone"}, {path: "kubeDnsOverrides[].zone"}]
      - check: none_of
        path: mode
        values: [Required]
        rule: conflicting-inputs
        source: spec
        each:
          - {when: {/osType: Windows}, message: '{path} is {value}, but LocalDNS runs only on Linux nodes. Use "Disabled".'}
          - {when: {/filters.maxVcpu: {below: 4}}, message: "{path} is {value}, but LocalDNS needs 4 vCPUs. Raise {input:filters.maxVcpu} to 4 or more."}

  # Labels, taints and tags
  - check: keys_none_of
    path: labels
    source: spec
    values:
      [kubernetes.azure.com/accelerator, kubernetes.azure.com/agentpool, kubernetes.azure.com/cluster, kubernetes.azure.com/encrypted-set,
       kubernetes.azure.com/fips_enabled, kubernetes.azure.com/instance-sku, kubernetes.azure.com/mode, kubernetes.azure.com/node-image-version,
       kubernetes.azure.com/os-sku, kubernetes.azure.com/ppg, kubernetes.azure.com/role, kubernetes.azure.com/scalesetpriority,
       kubernetes.azure.com/storageprofile, kubernetes.azure.com/storagetier, kubernetes.azure.com/subnet, kubernetes.azure.com/vnet,
       kubernetes.io/arch, kubernetes.io/hostname, kubernetes.io/os, node.kubernetes.io/instance-type, topology.kubernetes.io/region,
       topology.kubernetes.io/zone]
  # Advice only: AKS has loosened this limit, for node-role.kubernetes.io at least.
  - check: keys_match
    path: labels
    pattern: '(?s)(?!(?:[^/]*\.)?(?:kubernetes|k8s)\.io/).*|(?:[^/]*\.)?(?:kubelet|node|node-role)\.kubernetes\.io/.*'
    expect: it under a domain of your own or under "node.kubernetes.io/", as AKS reserves kubernetes.io and k8s.io
    rule: disputed-input
    source: cloud
    since: 0.2.0
    samples: {good: {node.kubernetes.io/role: a}, bad: {node-restriction.kubernetes.io/team: a}}
  - {path: labels, include: kubernetes-map-keys, samples: {good: {example.com/team: a}, bad: {cost center: a}}}
  - {path: "labels[]", include: kubernetes-value, samples: {good: {/labels: {team: data}}, bad: {/labels: {team: data team}}}}
  - at: taints[]
    source: spec
    each:
      - {check: one_of, path: effect, values: [NoSchedule, PreferNoSchedule, NoExecute, PreferNoExecute]}
      - {check: none_of, path: key, values: [kubernetes.azure.com/scalesetpriority], note: AKS puts this taint on spot nodes itself.}
      - {check: matches, path: key, include: kubernetes-key, samples: {good: example.com/gpu, bad: gpu=true}}
      - {path: value, include: kubernetes-value, samples: {good: "true", bad: "true:NoSchedule"}}
  - {check: max_items, path: tags, max: 50, source: cloud}
  - check: keys_match
    path: tags
    pattern: '[^<>%&\\?/]{1,512}'
    expect: a tag name of up to 512 characters, without < > % & \ ? or /
    source: cloud
    samples: {good: {cost center: a}, bad: {team/name: a}}
  - {path: "tags[]", include: azure-tag-value, since: 0.2.0}

  # Rolls and schedules
  - include: roll-without-config
  - at: updatePolicy.rollConfig
    when: {/updatePolicy.shouldRoll: true}  # Otherwise the provider never sends the block.
    source: spec
    each:
      - {check: range, max: 100, each: [{path: batchSizePercentage}, {path: batchMinHealthyPercentage}]}
      - {check: max_length, path: comment, max: 256}
      - {check: exclusive, paths: [vngIds, nodePoolNames, nodeNames]}
  - {at: scheduling.shutdownHours, include: aks-hours}
