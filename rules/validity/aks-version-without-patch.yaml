id: aks-version-without-patch
category: validity
severity: low
summary: An AKS Kubernetes version should include its patch number.
why: >-
  Spot's FAQ traces node pools that fail to scale up, with an error about parsing the version, to a version such as
  1.30. Newer AKS API versions accept it.
fix: Write the full version, such as 1.30.4.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [invalid-format]
checks:
  - check: forbidden
    types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
    path: kubernetesVersion
    when: {kubernetesVersion: {matches: '^[0-9]{1,3}\.[0-9]{1,3}$'}}
    message: '{path} is {value}, which AKS may refuse when Ocean adds a node pool. Add the patch number.'
examples:
  - type: azure/oceanNp
    fails: {kubernetesVersion: "1.30"}
    path: kubernetesVersion
    passes: {kubernetesVersion: 1.30.4}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {kubernetesVersion: "1.29"}
    path: kubernetesVersion
    passes: {kubernetesVersion: 1.29.7}
