rows:
  - include: gcp-elastigroup
  - {check: any_of, paths: [integrationGke.clusterId, clusterId], source: provider}
  - {check: enum, path: nodeImage, values: [COS, UBUNTU, COS_CONTAINERD, UBUNTU_CONTAINERD], source: docs}
