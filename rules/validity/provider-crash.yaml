id: provider-crash
category: validity
severity: medium
summary: Inputs should not take a shape that crashes the provider.
why: >-
  The preview passes, and the provider then crashes at apply. It is advice because the next provider release may fix
  the bug.
fix: Use the way round that the message gives.
levels: advisory
constraints: []
note: Seen in provider 3.137.0.
examples:
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvdb, noDevice: "true"}]}
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50}}]}
