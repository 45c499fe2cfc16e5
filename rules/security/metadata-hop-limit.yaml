id: metadata-hop-limit
category: security
severity: low
summary: Instance metadata must not travel further than it needs to.
why: >-
  A limit of 1 keeps most containers from the node's credentials, and 2 lets them in. Anything higher also lets the
  token leave the host through a misconfigured router or proxy.
fix: Lower {input:httpPutResponseHopLimit}.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
parameters:
  max: {type: number, default: 2, minimum: 1, maximum: 64, description: The highest hop limit.}
controls:
  NIST 800-53 r5: [CA-9(1), CM-2, CM-2(2)]
yields_to: [value-out-of-range]
checks:
  - check: range
    max: $max
    message: "{path} is {value}, so metadata tokens can travel that many hops. Set it to at most {max}."
    each:
      - {types: [aws/elastigroup, aws/managedInstance], path: metadataOptions.httpPutResponseHopLimit}
      - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: instanceMetadataOptions.httpPutResponseHopLimit
examples:
  - type: aws/ocean
    fails: {instanceMetadataOptions: {httpPutResponseHopLimit: 10}}
    path: instanceMetadataOptions.httpPutResponseHopLimit
    message: Set it to at most 2.
    passes: {instanceMetadataOptions: {httpPutResponseHopLimit: 1357997531}}
  - type: aws/elastigroup
    parameters: {max: 1}
    fails: {metadataOptions: {httpPutResponseHopLimit: 2}}
    path: metadataOptions.httpPutResponseHopLimit
    passes: {metadataOptions: {httpPutResponseHopLimit: 1}}
  - type: aws/managedInstance
    fails: {metadataOptions: {httpPutResponseHopLimit: 3}}
    path: metadataOptions.httpPutResponseHopLimit
    passes: {metadataOptions: {httpPutResponseHopLimit: 2}}
  - type: aws/oceanLaunchSpec
    fails: {instanceMetadataOptions: {httpPutResponseHopLimit: 3}}
    path: instanceMetadataOptions.httpPutResponseHopLimit
  - type: ecs/ocean
    fails: {instanceMetadataOptions: {httpPutResponseHopLimit: 3}}
    path: instanceMetadataOptions.httpPutResponseHopLimit
  - type: ecs/oceanLaunchSpec
    fails: {instanceMetadataOptions: {httpPutResponseHopLimit: 3}}
    path: instanceMetadataOptions.httpPutResponseHopLimit
