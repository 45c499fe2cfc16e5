id: node-version-against-control-plane
category: validity
severity: high
summary: The nodes' Kubernetes version must fit that of the control plane.
why: >-
  Nodes may not be ahead of the control plane, nor more than three minor versions behind it. An AKS cluster that
  upgrades itself is not judged.
fix: Upgrade the control plane first, and the nodes soon after.
levels: mandatory
since: 0.2.0
checks:
  - check: fits_control_plane
    each:
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: kubernetesVersion}
      - {types: [aws/ocean, aws/oceanLaunchSpec], path: imageId}
examples:
  - type: azure/oceanNp
    beside:
      - type: "azure:containerservice/kubernetesCluster:KubernetesCluster"
        name: aks
        inputs: {name: shop, kubernetesVersion: "1.33"}
    fails: {aksClusterName: shop, kubernetesVersion: 1.34.1}
    path: kubernetesVersion
    message: ahead of the control plane
    passes: {aksClusterName: shop, kubernetesVersion: 1.33.3}
