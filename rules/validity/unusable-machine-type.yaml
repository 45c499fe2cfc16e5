id: unusable-machine-type
category: validity
severity: medium
summary: Every listed Azure or Google Cloud machine type should fit the disks, image and features.
why: >-
  The cloud refuses each launch of a type that does not fit. That delays scaling, and leaves fewer markets than the
  list suggests, or no on-demand fallback. It is advice because the other types still run.
fix: Remove the machine type, or change the setting that it cannot take.
levels: advisory
constraints: []
examples:
  - type: gke/oceanLaunchSpec
    fails: {instanceTypes: [n2-standard-4, n4-standard-4], rootVolumeType: pd-balanced}
    passes: {instanceTypes: [n2-standard-4, c3-standard-4], rootVolumeType: pd-balanced}
