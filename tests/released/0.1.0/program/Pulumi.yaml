name: edge
runtime: yaml
resources:
  web:
    type: spotinst:aws:OceanLaunchSpec
    properties:
      oceanId: o-12345678
      name: web
      instanceMetadataOptions: {httpTokens: optionl}
      strategies: [{spotPercentage: 150}]
