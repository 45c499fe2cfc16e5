# What clusters and launch specs on AWS have in common, for Kubernetes and ECS alike.
rows:
  - include: ec2-launch
  - {at: instanceMetadataOptions, include: ec2-metadata-options}
  - {check: unique, path: "blockDeviceMappings[].deviceName", source: cloud, note: EC2 refuses the launch otherwise.}
  - at: blockDeviceMappings[].ebs
    each:
      - include: ebs-volume
      - {check: exclusive, paths: [volumeSize, dynamicVolumeSize], source: spec}
      - {check: enum, path: dynamicVolumeSize.resource, values: [CPU], source: docs}
