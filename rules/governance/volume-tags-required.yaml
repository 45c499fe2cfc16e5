id: volume-tags-required
category: governance
severity: low
summary: Tags should reach the instances' volumes too.
why: Spot tags only the instance unless asked, so storage, and every volume left behind, has no owner in cost reports.
fix: Set {input:shouldTagVolumes} to true in {input:resourceTagSpecifications}.
levels: {essential: disabled, recommended: disabled, strict: advisory}
controls:
  NIST 800-53 r5: [CM-8, CM-8(1)]
  ISO 27001:2022: [A.5.13]
checks:
  - check: any_of
    types: [aws/elastigroup, aws/managedInstance, aws/ocean]
    path: resourceTagSpecifications[].shouldTagVolumes
    when: {tags: set}
    message: "{path} is {value}, so the volumes get none of the tags. Set it to true."
examples:
  - type: aws/ocean
    fails: {tags: [{key: team, value: shop}]}
    path: resourceTagSpecifications[0].shouldTagVolumes
    passes: {tags: [{key: team, value: shop}], resourceTagSpecifications: [{shouldTagVolumes: true}]}
  - type: aws/elastigroup
    fails: {tags: [{key: team}], resourceTagSpecifications: [{shouldTagEnis: true}]}
    path: resourceTagSpecifications[0].shouldTagVolumes
    passes: {}
  - type: aws/managedInstance
    fails: {tags: [{key: team, value: shop}], resourceTagSpecifications: [{shouldTagVolumes: false}]}
    path: resourceTagSpecifications[0].shouldTagVolumes
