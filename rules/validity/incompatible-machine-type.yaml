id: incompatible-machine-type
category: validity
severity: high
summary: At least one listed Azure or Google Cloud machine type must fit the disks, image and features.
why: >-
  Spot stores such a configuration without comparing its parts. The cloud then refuses every launch, so the apply
  succeeds and no VM ever starts.
fix: Change the machine types, or the setting that they cannot take.
levels: mandatory
constraints: []
examples:
  - type: gke/oceanLaunchSpec
    fails: {instanceTypes: [c3-standard-4, c3d-standard-8], rootVolumeType: pd-standard}
    passes: {instanceTypes: [c3-standard-4, c3d-standard-8], rootVolumeType: pd-balanced}
    undecided: {instanceTypes: [c3-standard-4, $unknown], rootVolumeType: pd-standard}
  - type: index/statefulNodeAzure
    fails: {vmSizes: {spotSizes: [standard_d2_v3], odSizes: [standard_d2_v3]}, osDisk: {type: Premium_LRS}}
    passes: {vmSizes: {spotSizes: [standard_d2s_v3], odSizes: [standard_d2s_v3]}, osDisk: {type: Premium_LRS}}
