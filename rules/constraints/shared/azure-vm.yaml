# What a stateful node and an Azure Elastigroup have under the same names.
rows:
  # Placement and sizes
  - {check: enum, path: os, values: [Linux, Windows], refused: [Ubuntu, Debian, CentOS, RHEL], source: spec}
  - {check: one_of, path: "zones[]", values: ["1", "2", "3"], source: spec}
  - at: vmSizes
    source: spec
    each:
      - {check: any_of, paths: [spotSizes, spotSizeAttributes]}
      - {check: required, path: odSizes}
      - {check: subset, path: "preferredSpotSizes[]", of: "spotSizes[]"}
      - check: ignored
        path: excludedVmSizes
        when: {spotSizeAttributes: unset}
        note: It filters only {input:spotSizeAttributes}, so take the sizes out of {input:spotSizes} instead.
      - include: azure-size
        path: odSizes[]
      - include: azure-size
        path: spotSizes[]
      - at: spotSizeAttributes
        check: ordered
        each: [{paths: [minCpu, maxCpu]}, {paths: [minMemory, maxMemory]}, {paths: [minStorage, maxStorage]}]

  # What the sizes must be able to do
  - machines: ["vmSizes.spotSizes[]", "vmSizes.odSizes[]", vmSizes.spotSizeAttributes]
    each:
      - check: azure_disk_fits
        path: osDisk.type
        samples:
          good: {/osDisk.type: Premium_LRS, /vmSizes.odSizes: [standard_ds2_v2]}
          bad: {/osDisk.type: Premium_LRS, /vmSizes.odSizes: [standard_d2_v2]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: azure_disk_fits
        path: dataDisks[].type
        samples:
          good: {"/dataDisks[].type": StandardSSD_LRS, /vmSizes.odSizes: [standard_e4_v5]}
          bad: {"/dataDisks[].type": Premium_ZRS, /vmSizes.odSizes: [standard_e4_v5]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - check: azure_security_fits
        path: security.securityType
        samples:
          good: {/security.securityType: ConfidentialVM, /vmSizes.odSizes: [standard_dc2as_v5]}
          bad: {/security.securityType: ConfidentialVM, /vmSizes.odSizes: [standard_d2as_v5]}
        source: cloud
        each: [{rule: incompatible-machine-type, every: true}, {rule: unusable-machine-type}]
      - rule: unusable-machine-type
        source: cloud
        since: 0.2.0
        each:
          - check: azure_host_encryption_fits
            path: security.encryptionAtHost
            samples:
              good: {/security.encryptionAtHost: true, /vmSizes.odSizes: [standard_d2s_v3]}
              bad: {/security.encryptionAtHost: true, /vmSizes.odSizes: [standard_d2_v3]}
          - check: azure_attachments_fit
            path: dataDisks
            samples:
              good: {/dataDisks: [{lun: 0}, {lun: 1}, {lun: 2}], /vmSizes.odSizes: [standard_b2s]}
              bad: {/dataDisks: [{lun: 0}, {lun: 1}, {lun: 2}], /vmSizes.odSizes: [standard_b1s]}
          - check: azure_attachments_fit
            path: network.networkInterfaces
            samples:
              good: {/network.networkInterfaces: [{subnetName: a}, {subnetName: b}, {subnetName: c}], /vmSizes.odSizes: [standard_d8s_v5]}
              bad: {/network.networkInterfaces: [{subnetName: a}, {subnetName: b}, {subnetName: c}], /vmSizes.odSizes: [standard_d2s_v5]}

  # Security
  - at: security
    each:
      - {check: enum, path: securityType, values: [Standard, TrustedLaunch, ConfidentialVM], refused: [Confidential, Trusted], source: spec}
      - check: equals
        path: vtpmEnabled
        expected: true
        omitted: judge
        when: {securityType: ConfidentialVM}
        rule: missing-input
        source: cloud
        note: Azure needs a vTPM on every confidential VM.
      - {include: azure-uefi, when: {secureBootEnabled: true}}
      - {include: azure-uefi, when: {vtpmEnabled: true}}

  # Disks
  - at: osDisk
    each:
      - check: enum
        path: type
        values: [Standard_LRS, Premium_LRS, StandardSSD_LRS, StandardSSD_ZRS, Premium_ZRS]
        refused: [UltraSSD_LRS, PremiumV2_LRS]
        source: spec
      - {check: range, path: sizeGb, min: 1, max: 4095, source: cloud}
      - {check: range, path: sizeGb, max: 1023, rule: disputed-input, source: spec, note: "Azure allows more, but Spot's API spec does not."}
  - {at: "dataDisks[]", include: azure-data-disk}
  - {path: "dataDisks[].type", include: azure-data-disk-type}
  - {check: unique, path: "dataDisks[].lun", source: cloud}
  - {check: single_item, path: bootDiagnostics, source: provider}
  - at: bootDiagnostics[]
    source: spec
    each:
      - {check: enum, path: type, values: [managed, unmanaged]}
      - {check: required, path: storageUrl, when: {type: unmanaged}, note: Unmanaged diagnostics need a storage account.}
      - {check: forbidden, path: storageUrl, when: {type: managed}, note: Managed diagnostics use Azure's own storage.}

  # Network
  - at: network.networkInterfaces[]
    source: spec
    each:
      - {check: enum, path: publicIpSku, values: [Standard, Basic]}
      - {check: format, path: "privateIpAddresses[]", format: ip}
      - {check: unique, path: "privateIpAddresses[]"}
  - at: loadBalancers[]
    source: spec
    check: enum
    each:
      - {path: type, values: [loadBalancer, applicationGateway]}
      - {path: sku, values: [Standard, Basic], refused: [Standard_v2, WAF_v2], when: {type: loadBalancer}}
      - path: sku
        values: [Standard_Large, Standard_Medium, Standard_Small, Standard_v2, WAF_Large, WAF_Medium, WAF_v2]
        when: {type: applicationGateway}
  - {check: required, path: "loadBalancers[].backendPoolNames", when: {"loadBalancers[].type": applicationGateway}, source: spec}

  # Login
  - at: login
    source: cloud
    each:
      - {check: any_of, paths: [password, sshPublicKey], source: spec}
      - {check: required, path: password, when: {/os: Windows}, source: spec, note: Windows takes no SSH key in its place.}
      - check: none_of
        path: userName
        values:
          ["1", "123", a, actuser, adm, admin, admin1, admin2, administrator, aspnet, backup, console, david, guest, john, owner, root,
           server, sql, support, support_388945a0, sys, test, test1, test2, test3, user, user1, user2, user3, user4, user5]
        message: '{path} is {value}, a name that Azure refuses when it launches the VM. Use another, such as "azureuser".'
      - {check: max_length, path: userName, max: 64}
      - check: matches
        path: userName
        when: {/os: Windows}
        pattern: '[^\\/"\[\]:|<>+=;,?*@]{1,20}(?<!\.)'
        expect: 'up to 20 characters, with no period at the end and none of \ / " [ ] : | < > + = ; , ? * @'
        samples: {good: azure.user, bad: azureuser.}
      - check: matches
        path: password
        message: "{path} has a length that Azure refuses. Use {expect}."
        samples: {good: Sample-1, bad: Sam-1}
        each:
          - {when: {/os: Windows}, pattern: "(?s).{8,123}", expect: 8 to 123 characters on Windows}
          - {when: {/os: Linux}, pattern: "(?s).{6,72}", expect: 6 to 72 characters on Linux}
      - check: character_classes
        path: password
        min: 3
        rule: disputed-input
        note: Spot stores a simpler one, but Azure refuses it when it launches the VM.
        samples: {good: sample-1, bad: sample-only}
      - check: matches
        path: sshPublicKey
        pattern: '(?s)(?![~/.]|[A-Za-z]:\\|.*PRIVATE KEY).*'
        message: '{path} holds a file path or a private key. Give {expect}.'
        expect: the text of the public key, which starts like "ssh-rsa"
        samples: {good: ssh-ed25519 AAAAC3Nz, bad: ~/.ssh/id_rsa.pub}

  # Software
  - check: enum
    path: licenseType
    source: spec
    each:
      - {when: {os: Windows}, values: [Windows_Server, Windows_Client], refused: [RHEL_BYOS, SLES_BYOS]}
      - {when: {os: Linux}, values: [RHEL_BYOS, SLES_BYOS], refused: [Windows_Server, Windows_Client]}
  - check: format
    format: base64
    source: spec
    note: The provider sends it as it is.
    each: [{path: userData}, {path: shutdownScript}]
  - check: max_length
    max: 88600  # 64 KiB in base64, with room for line breaks.
    source: cloud
    message: "{path} is longer than the 64 KiB that Azure takes. Shorten it, or have it download the rest."
    each: [{path: userData}, {path: customData}]
  - {check: custom_data_size, path: customData, rule: invalid-format, source: cloud, since: 0.2.0}
  - {check: unique, path: "extensions[].name", twins_collapse: true, rule: disputed-input, source: cloud}

  # Names, health and schedules
  - check: matches
    path: vmNamePrefix
    pattern: '[^\s~!@#$%^&*()=+_\[\]{}|;:.''",<>/?]{1,25}(?<!-)'
    expect: up to 25 letters, digits and hyphens, with no hyphen at the end
    source: spec
    samples: {good: web-1, bad: web_1}
  - {check: max_items, path: tags, max: 50, source: cloud}
  - source: spec
    each:
      - {check: enum, path: "health.healthCheckTypes[]", values: [vmState, applicationGateway], refused: [EC2, INSTANCE_STATE]}
      - {check: enum, path: "signals[].type", values: [vmReady, vmReadyToShutdown], refused: [INSTANCE_READY, INSTANCE_READY_TO_SHUTDOWN]}
      - {check: cron, path: "schedulingTasks[].cronExpression"}
