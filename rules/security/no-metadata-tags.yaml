id: no-metadata-tags
category: security
severity: low
summary: Instance tags must not be readable through the metadata service.
why: Any process on the host can then read every tag, with no IAM permission and no trace in CloudTrail.
fix: Set {input:instanceMetadataTags} to "disabled", and read tags through the EC2 API.
levels: {essential: disabled, recommended: disabled, strict: mandatory}
checks:
  - check: none_of
    types: [aws/elastigroup, aws/managedInstance]
    path: metadataOptions.instanceMetadataTags
    values: [enabled]
    message: '{path} is {value}, so any process on the host can read its tags. Set it to "disabled".'
examples:
  - type: aws/elastigroup
    fails: {metadataOptions: {instanceMetadataTags: enabled}}
    path: metadataOptions.instanceMetadataTags
    message: 'Set it to "disabled".'
    passes: {metadataOptions: {instanceMetadataTags: disabled}}
  - type: aws/managedInstance
    fails: {metadataOptions: {httpTokens: required, instanceMetadataTags: enabled}}
    path: metadataOptions.instanceMetadataTags
