# An EBS volume whose IOPS may follow the size of the instance.
rows:
  - {include: ebs-fixed-iops, unless: {dynamicIops: set}}
  - {check: exclusive, paths: [iops, dynamicIops], source: spec}
  - {check: enum, path: dynamicIops.resource, values: [CPU, memory], source: spec}
