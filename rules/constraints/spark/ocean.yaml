rows:
  - {path: oceanClusterId, include: ocean-cluster-id}

  # How Spot reaches the cluster
  - at: ingress
    source: spec
    each:
      - {check: ignored, at: loadBalancer, path: targetGroupArn, when: {managed: true}, note: Set managed to false to use your own load balancer.}
      - rule: disputed-input
        each:
          - {check: required, at: customEndpoint, path: address, when: {enabled: true}, note: Spot reaches the cluster there.}
          - {check: required, at: privateLink, path: vpcEndpointService, when: {enabled: true}, note: Spot binds the private link to it.}
          - {check: exclusive, paths: [customEndpoint.enabled, privateLink.enabled], note: Spot reaches the cluster in one way.}
          - check: any_of
            paths: [customEndpoint.enabled, privateLink.enabled]
            when: {loadBalancer.managed: false}
            note: Without its own load balancer, Spot has no address for the cluster.
          - {check: format, at: loadBalancer, path: targetGroupArn, format: arn, when: {managed: false}}
          - check: matches
            at: customEndpoint
            path: address
            when: {enabled: true}
            pattern: '[^\s/]+'
            expect: a DNS name, with no scheme or path
            samples: {good: spark.example.com, bad: "https://spark.example.com"}
          - check: matches
            at: privateLink
            path: vpcEndpointService
            when: {enabled: true}
            pattern: '(?:cn\.)?com\.amazonaws\.vpce\.\S+'
            expect: the service's name, which starts with "com.amazonaws.vpce."
            samples: {good: com.amazonaws.vpce.eu-north-1.vpce-svc-0a1b, bad: vpce-svc-0a1b}

  # Webhook
  - at: webhook
    source: spec
    each:
      - {check: range, path: "hostNetworkPorts[]", min: 1, max: 65535, source: cloud}
      - {check: unique, path: "hostNetworkPorts[]", rule: disputed-input}
      - {check: ignored, path: hostNetworkPorts, when: {useHostNetwork: false}, note: "Set {input:webhook.useHostNetwork} to true."}

  # Compute and storage
  - at: compute
    check: required
    rule: disputed-input
    source: provider
    note: The docs promise true, but once the block has one flag, the provider sends false for the other.
    each: [{path: createVngs}, {path: useTaints}]
  - {path: "spark.additionalAppNamespaces[]", include: kubernetes-namespace}
  - check: matches
    path: workspaces.storage.defaults.storageClassName
    pattern: '[a-z0-9](?:[-a-z0-9.]{0,251}[a-z0-9])?'
    expect: a Kubernetes name of lower-case letters, digits, "-" and "."
    source: spec
    samples: {good: gp3-encrypted, bad: Premium_LRS}
