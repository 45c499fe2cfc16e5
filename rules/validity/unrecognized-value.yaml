id: unrecognized-value
category: validity
severity: low
summary: An input holds a value that no known release documents.
why: >-
  It is probably a mistake, but Spot and the clouds add values all the time, so this never blocks by default.
fix: Check the value against the current Spot API.
levels: advisory
constraints: [known_value]
examples:
  - type: ecs/oceanLaunchSpec
    fails: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp4}}]}
    passes: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeType: gp3}}]}
