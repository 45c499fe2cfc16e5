id: disputed-input
category: validity
severity: low
summary: An input goes against what some of the sources say.
why: >-
  Spot's API spec, its docs and the provider's tests disagree on these, or the evidence is thin. Without proof nothing
  blocks.
fix: Follow the message, unless you have seen this configuration work.
levels: advisory
constraints: []
examples:
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {kmsKeyId: alias/disks}}]}
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {kmsKeyId: alias/disks, encrypted: true}}]}
