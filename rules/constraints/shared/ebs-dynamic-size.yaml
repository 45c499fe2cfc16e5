# An EBS volume whose size may follow that of the instance.
rows:
  - {check: exclusive, paths: [volumeSize, dynamicVolumeSize], source: spec}
