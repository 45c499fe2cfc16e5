id: wrong-service-range
since: 0.2.0
category: resilience
severity: high
summary: A node should be told its EKS cluster's service range.
why: >-
  The node derives the address of the cluster's DNS from it. With another range, such as the VPC's, it joins and no pod
  can resolve a name.
fix: Set the NodeConfig's cidr to the cluster's service range, or give bootstrap.sh --dns-cluster-ip.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - {check: knows_service_range, types: [aws/oceanLaunchSpec, aws/ocean], path: userData}
examples:
  - type: aws/oceanLaunchSpec
    beside: &beside [{type: aws-eks-cluster, name: eks, inputs: {name: shop, kubernetesNetworkConfig: {serviceIpv4Cidr: 172.21.0.0/16}}}]
    fails:
      userData: &fails "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: {name: shop, apiServerEndpoint: \"https://a.example\", certificateAuthority: Y2E=, cidr: 10.0.0.0/16}"
    path: userData
    passes:
      userData: "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: {name: shop, apiServerEndpoint: \"https://a.example\", certificateAuthority: Y2E=, cidr: 172.21.0.0/16}"
  - {type: aws/ocean, beside: *beside, fails: {userData: *fails}, path: userData}
