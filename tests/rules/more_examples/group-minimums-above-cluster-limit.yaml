examples:
  - type: aws/ocean
    beside:
      - type: aws/oceanLaunchSpec
        name: web
        inputs: {oceanId: example, instanceTypes: [m5.4xlarge, m5.2xlarge], resourceLimits: [{minInstanceCount: 3}]}
    fails: {autoscaler: {resourceLimits: {maxVcpu: 23}}}
    path: autoscaler.resourceLimits.maxVcpu
    passes: {autoscaler: {resourceLimits: {maxVcpu: 24}}}
  - type: azure/oceanNp
    beside:
      - type: azure/oceanNpVirtualNodeGroup
        name: web
        inputs: {oceanId: example, minCount: 3, filters: {minMemoryGib: 16}}
    fails: {autoscaler: {resourceLimits: {maxMemoryGib: 47}}}
    path: autoscaler.resourceLimits.maxMemoryGib
    passes: {autoscaler: {resourceLimits: {maxMemoryGib: 48}}}
