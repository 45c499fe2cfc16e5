# One zone of a LocalDNS profile.
rows:
  - check: enum
    source: docs
    each:
      - {path: queryLogging, values: [Error, Log]}
      - {path: protocol, values: [PreferUDP, ForceTCP]}
      - {path: forwardDestination, values: [VnetDNS, ClusterCoreDNS]}
      - {path: forwardPolicy, values: [Sequential, RoundRobin, Random]}
      - {path: serveStale, values: [Immediate, Verify, Disabled, Disable]}  # Spot and Azure spell the last differently.
  - check: none_of
    rule: disputed-input
    source: cloud
    each:
      - {path: serveStale, values: [Verify], when: {protocol: ForceTCP}, note: AKS does not verify stale answers over TCP.}
      - {path: forwardDestination, values: [VnetDNS], when: {zone: cluster.local}, note: 'Only "ClusterCoreDNS" knows the names of the cluster.'}
