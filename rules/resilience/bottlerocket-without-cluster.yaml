id: bottlerocket-without-cluster
since: 0.2.0
category: resilience
severity: high
summary: Bottlerocket's settings should name the cluster, its API server and its certificate.
why: >-
  EKS adds them for a managed node group, but nothing adds them for an Ocean node. Waive this for an image that holds
  them.
fix: Set cluster-name, api-server and cluster-certificate under settings.kubernetes.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: boot_data_without
    mistakes: [bottlerocket-cluster]
    path: userData
    each:
      - types: [aws/oceanLaunchSpec]
      - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/oceanLaunchSpec
    fails:
      userData: &fails "[settings.kubernetes]\ncluster-name = \"shop\"\n"
    path: userData
    passes:
      userData: "[settings.kubernetes]\ncluster-name = \"shop\"\napi-server = \"https://a.example\"\ncluster-certificate = \"Y2E=\"\n"
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
