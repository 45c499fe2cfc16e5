id: controller-id-mismatch
category: validity
severity: high
summary: An Ocean cluster's controller id should be the one that its controller reports.
why: >-
  Otherwise Ocean never sees a pending pod, and launches no node for it. It is advice because each may have its partner
  in another stack.
fix: Give the Helm value "spotinst.clusterIdentifier" and the Ocean cluster the same id.
levels: advisory
since: 0.2.0
checks:
  - check: has_controller
    each:
      - {types: [aws/ocean], path: controllerId}
      - {types: [azure/oceanNp, gke/oceanImport], path: controllerClusterId}
examples:
  - type: aws/ocean
    beside:
      - type: "kubernetes:helm.sh/v3:Release"
        name: controller
        inputs: {chart: ocean-kubernetes-controller, values: {spotinst: {clusterIdentifier: shop-prod}}}
    fails: {controllerId: shop}
    path: controllerId
    passes: {controllerId: shop-prod}
