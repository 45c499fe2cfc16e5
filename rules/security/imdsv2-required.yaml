id: imdsv2-required
category: security
severity: high
summary: Instances must require IMDSv2.
why: >-
  IMDSv1 answers any plain GET, so one request forgery in an application yields the instance role's credentials.
  A launch spec that says nothing takes its cluster's setting, so only an explicit "optional" is reported there. A
  template-only cluster needs it too, as every launch spec that is added later starts from it.
fix: >-
  Set {input:httpTokens} to "required" in the metadata options. A script that asks for metadata without a token then
  fails, so mend it too: metadata-request-without-token finds such scripts.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
controls:
  AWS FSBP: [EC2.8, EC2.170, AutoScaling.3]
  CIS AWS 5.0.0: ["5.7"]
  CIS AWS Compute 1.0.0: ["2.8"]
  NIST 800-53 r5: [AC-3, AC-6]
  PCI DSS 4.0: [2.2.6]
yields_to: [invalid-value]
checks:
  - check: equals
    expected: required
    omitted: judge
    message: '{path} is {value}, which leaves IMDSv1 open. Set it to "required".'
    omitted_message: '{path} is not set, so the image and the account decide whether IMDSv1 is open. Set it to "required".'
    remedy: {httpTokens: required}
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: instanceMetadataOptions.httpTokens
      - types: [aws/managedInstance]
        path: metadataOptions.httpTokens
      - types: [aws/elastigroup]
        path: metadataOptions.httpTokens
        # A new block needs a hop limit here. With 2, containers still reach the service.
        remedy: {httpTokens: required, httpPutResponseHopLimit: 2}
examples:
  - type: aws/ocean
    fails: {instanceMetadataOptions: {httpTokens: optional}}
    path: instanceMetadataOptions.httpTokens
    message: 'which leaves IMDSv1 open. Set it to "required".'
    passes: {instanceMetadataOptions: {httpTokens: required}}
    undecided: {instanceMetadataOptions: $unknown}
  - type: aws/elastigroup
    fails: {}
    path: metadataOptions.httpTokens
    message: 'decide whether IMDSv1 is open. Set it to "required".'
  - type: aws/managedInstance
    fails: {}
    path: metadataOptions.httpTokens
    passes: {metadataOptions: {httpTokens: required}}
  - {type: ecs/ocean, fails: {}, path: instanceMetadataOptions.httpTokens}
  - type: aws/oceanLaunchSpec
    fails: {instanceMetadataOptions: {httpTokens: optional}}
    path: instanceMetadataOptions.httpTokens
    passes: {}
  - type: ecs/oceanLaunchSpec
    fails: {instanceMetadataOptions: {httpTokens: optional}}
    path: instanceMetadataOptions.httpTokens
    passes: {}
  - type: aws/elastigroup
    fails: {metadataOptions: {httpPutResponseHopLimit: 2, httpTokens: optional}}
    path: metadataOptions.httpTokens
    passes: {metadataOptions: {httpPutResponseHopLimit: 2, httpTokens: required}}
  - type: aws/ocean
    beside:
      - {type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, instanceMetadataOptions: {httpTokens: required}}}
    fails: {useAsTemplateOnly: true}
    path: instanceMetadataOptions.httpTokens
