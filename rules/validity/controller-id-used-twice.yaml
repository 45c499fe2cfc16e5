id: controller-id-used-twice
category: validity
severity: medium
summary: Two Ocean clusters should not share a controller id.
why: >-
  Spot lets one cluster at a time use an id. It is advice because two providers in a stack may serve different accounts.
fix: Give each cluster, and the controller that runs in it, an id of its own.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: unique_in_stack
    each:
      - {types: [aws/ocean], path: controllerId}
      - {types: [azure/oceanNp, gke/oceanImport], path: controllerClusterId}
examples:
  - type: aws/ocean
    beside: [{type: aws/ocean, name: blue, inputs: {controllerId: shop}}]
    fails: {controllerId: shop}
    path: controllerId
    passes: {controllerId: shop-green}
  - type: azure/oceanNp
    beside: [{type: azure/oceanNp, name: blue, inputs: {controllerClusterId: shop}}]
    fails: {controllerClusterId: shop}
    path: controllerClusterId
  - type: gke/oceanImport
    beside: [{type: gke/oceanImport, name: blue, inputs: {controllerClusterId: shop}}]
    fails: {controllerClusterId: shop}
    path: controllerClusterId
