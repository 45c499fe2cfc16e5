# What clusters and launch specs on AWS have in common, for Kubernetes and ECS alike.
rows:
  - include: ec2-launch
  - {at: instanceMetadataOptions, include: ec2-metadata-options}
  - include: ec2-mappings
  - at: blockDeviceMappings[].ebs
    each:
      - include: ebs-volume
      - include: ebs-dynamic-size
      - {check: enum, path: dynamicVolumeSize.resource, values: [CPU], source: docs}
