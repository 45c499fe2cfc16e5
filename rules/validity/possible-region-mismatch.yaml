id: possible-region-mismatch
category: validity
severity: medium
summary: A Spot resource should be in the region of the stack's provider and clusters.
why: >-
  The neighbours that it uses do not show their region, so this rests on the provider or on an equal name. It is advice
  because a stack can span regions.
fix: Set the region to that of the network or cluster.
levels: {essential: disabled, recommended: advisory, strict: advisory}
since: 0.2.0
checks:
  - check: region_of_stack
    each:
      - {types: [aws/elastigroup, aws/managedInstance, aws/ocean, ecs/ocean], path: region}
      - {types: [gke/oceanImport], path: location}
      - {types: [gcp/elastigroup], path: "subnets[].region"}
examples:
  - type: aws/ocean
    beside:
      - {type: "pulumi:providers:aws", name: aws, inputs: {region: eu-west-1}}
      - {type: "aws:ec2/subnet:Subnet", name: a}
    fails: {region: us-west-2, subnetIds: [a]}
    path: region
    passes: {region: eu-west-1, subnetIds: [a]}
