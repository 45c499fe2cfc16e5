id: ephemeral-disk-fits-no-size
since: 0.2.0
category: validity
severity: medium
summary: Some allowed VM size should be able to hold an ephemeral OS disk that is asked for.
why: >-
  An ephemeral OS disk lives in the VM's local disk or cache, and AKS refuses a node pool whose size has too little of
  either. It is advice because a size that is newer than this release may meet the filters.
fix: Allow a series with a local disk, such as Dds_v5, or set {input:osDiskType} to "Managed".
levels: advisory
checks:
  - check: aks_ephemeral_disk_fits
    paths: [osDiskType, osDiskSizeGb, filters]
    each:
      - {types: [azure/oceanNp]}
      - {types: [azure/oceanNpVirtualNodeGroup], inherited: ["cluster:osDiskType", "cluster:osDiskSizeGb", "cluster:filters"]}
examples:
  - type: azure/oceanNp
    fails: {osDiskType: Ephemeral, filters: {series: [Ds_v5]}}
    path: osDiskType
    passes: {osDiskType: Ephemeral, osDiskSizeGb: 48, filters: {series: [Ds_v3], maxVcpu: 2}}
  - type: azure/oceanNp
    fails: {osDiskType: Ephemeral, osDiskSizeGb: 100, filters: {series: [Ebds_v5], maxVcpu: 2}}
    path: osDiskSizeGb
    passes: {osDiskSizeGb: 100, filters: {series: [Ds_v5]}}
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main, inputs: {osDiskType: Ephemeral}}]
    fails: {oceanId: main, filters: {series: [Das_v5]}}
    path: filters
    passes: {oceanId: main, osDiskType: Managed, filters: {series: [Das_v5]}}
