id: no-deprecated-inputs
category: governance
severity: low
summary: Programs should not use inputs that are deprecated or gone from newer releases.
why: They still work, but an upgrade of the provider can end that at a time that you did not choose.
fix: Move to the input that the message names.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: forbidden
    message: "{path} is deprecated."
    each:
      - {types: [aws/elastigroup], path: subnetIds, note: 'Use {input:availabilityZones}, with each item as "zone:subnet".'}
      - {types: [gcp/elastigroup], path: availabilityZones, note: "Use {input:subnets[].region}."}
      - {types: [gke/elastigroup], path: clusterId, note: "Use {input:integrationGke.clusterId}."}
      - {types: [index/healthCheck], path: check.endPoint, note: "Use {input:check.endpoint}."}
      - {types: [index/healthCheck], path: check.timeOut, note: "Use {input:check.timeout}."}
      - {types: [spark/ocean], path: ingress.serviceAnnotations, note: "Use {input:ingress.loadBalancer.serviceAnnotations}."}
      - {types: [index/oceanRightSizingRule], path: restartPods, note: "Release 3.90.0 removed it. Use {input:restartReplicas}."}
      - {types: [index/statefulNodeAzure], path: shouldPersistVm, note: Release 3.120.1 removed it. Leave it out.}
  - check: none_of
    types: [index/subscription]
    path: protocol
    values: [http, https]
    message: '{path} is {value}, which is deprecated. Use "web".'
examples:
  - type: aws/elastigroup
    fails: {subnetIds: [subnet-0a1b2c3d]}
    path: subnetIds
    passes: {availabilityZones: ["us-east-1a:subnet-0a1b2c3d"]}
  - {type: index/healthCheck, fails: {check: {timeOut: 10}}, path: check.timeOut, passes: {check: {timeout: 10}}}
  - {type: index/subscription, fails: {protocol: https}, path: protocol, passes: {protocol: web}}
  - {type: gcp/elastigroup, fails: {availabilityZones: [us-central1-a]}, path: availabilityZones}
  - {type: gke/elastigroup, fails: {clusterId: shop}, path: clusterId}
  - {type: index/oceanRightSizingRule, fails: {restartPods: true}, path: restartPods}
  - {type: index/statefulNodeAzure, fails: {shouldPersistVm: true}, path: shouldPersistVm}
  - {type: spark/ocean, fails: {ingress: {serviceAnnotations: {team: data}}}, path: ingress.serviceAnnotations}
