id: too-few-zones
category: resilience
severity: medium
summary: A cluster or group on spot should span more than one zone.
why: >-
  One zone's outage or shortage takes all of its capacity. Stateful groups and node groups are exempt, since they are
  often tied to a zone's volumes. Several subnets pass; subnets-in-one-zone looks at their zones.
fix: Add subnets or zones.
levels: {essential: disabled, recommended: advisory, strict: advisory}
parameters:
  min: {type: number, default: 2, minimum: 1, description: The fewest zones.}
controls:
  AWS FSBP: [AutoScaling.2, AutoScaling.6]
  NIST 800-53 r5: [CP-10, CP-2(2), SC-36, SI-13(5)]
  ISO 27001:2022: [A.8.14]
  SOC 2: [A1.2]
checks:
  - check: spot_choices
    min: $min
    message: >-
      {path} gives spot capacity a choice of {count}, so one zone's outage or shortage can take it all. Span at least
      {min} zones.
    each:
      - types: [aws/elastigroup]
        unless: {restrictSingleAz: true, persistRootDevice: true, persistBlockDevices: true, persistPrivateIp: true}
        each: [{path: subnetIds}, {path: availabilityZones}]
      - types: [aws/ocean, ecs/ocean]
        path: subnetIds
        each:
          - when: {useAsTemplateOnly: false}
          - {when: {useAsTemplateOnly: true}, overrides: "groups:subnetIds"}
      - {types: [index/elastigroupAzureV3], path: zones, unless: {proximityPlacementGroups: set}}
      - {types: [azure/oceanNp], path: availabilityZones, uncounted: ["0"]}
      - {types: [gcp/elastigroup], path: availabilityZones}
examples:
  - type: aws/elastigroup
    fails: {spotPercentage: 100, availabilityZones: ["us-east-1a:subnet-1", "us-east-1a:subnet-2"]}
    path: availabilityZones
    passes: {spotPercentage: 100, availabilityZones: ["us-east-1a:subnet-1", "us-east-1b:subnet-2"]}
  - {type: aws/elastigroup, passes: {spotPercentage: 100, subnetIds: [subnet-1], persistPrivateIp: true}}
  - type: aws/ocean
    fails: {subnetIds: [subnet-1]}
    path: subnetIds
    passes: {subnetIds: [subnet-1], spotPercentage: 0}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {subnetIds: [subnet-1], useAsTemplateOnly: true}
    path: subnetIds
  - {type: ecs/ocean, undecided: {subnetIds: [subnet-1], useAsTemplateOnly: true}}
  - {type: index/elastigroupAzureV3, fails: {zones: ["1"]}, path: zones, passes: {zones: []}}
  - type: azure/oceanNp
    fails: {spotPercentage: 100, availabilityZones: ["0", "1"]}
    path: availabilityZones
    passes: {spotPercentage: 100, availabilityZones: ["0"]}
  - type: gcp/elastigroup
    fails: {preemptiblePercentage: 100, availabilityZones: [us-central1-a]}
    path: availabilityZones
