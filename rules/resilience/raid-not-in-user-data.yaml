id: raid-not-in-user-data
since: 0.2.0
category: resilience
severity: medium
summary: User data should set up the RAID that the instance store policy promises.
why: >-
  The policy only tells the autoscaler how much storage a node will have. Unless the user data joins the local disks,
  pods fill the root volume.
fix: Set spec.instance.localStorage.strategy to RAID0 in the NodeConfig, or give bootstrap.sh --local-disks raid0.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - {check: sets_up_raid, types: [aws/oceanLaunchSpec, aws/ocean], path: instanceStorePolicy.instanceStorePolicyType}
examples:
  - type: aws/oceanLaunchSpec
    fails:
      instanceStorePolicy: {instanceStorePolicyType: RAID0}
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
    path: instanceStorePolicy.instanceStorePolicyType
    passes:
      instanceStorePolicy: {instanceStorePolicyType: RAID0}
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --local-disks raid0"
  - type: aws/ocean
    fails:
      instanceStorePolicy: {instanceStorePolicyType: RAID0}
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
    path: instanceStorePolicy.instanceStorePolicyType
