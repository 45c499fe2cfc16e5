examples:
  - type: azure/oceanNp
    beside: &stack1
      - type: "kubernetes:helm.sh/v3:Release"
        name: controller
        inputs: {chart: ocean-kubernetes-controller, values: {spotinst: {clusterIdentifier: shop-prod}}}
    fails: {controllerClusterId: shop}
    path: controllerClusterId
  - type: gke/oceanImport
    beside: *stack1
    fails: {controllerClusterId: shop}
    path: controllerClusterId
    passes: {}
