id: unclosed-quote-in-script
category: resilience
severity: high
summary: A boot or shutdown script should close every quote that it opens.
why: >-
  The shell stops with an unexpected end of file, which shows only in the instance's own log. A node then never joins
  its cluster.
fix: Close the quote. Running bash -n on the script confirms that it is mended.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: closed_quotes
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: userData
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], path: customData}
      - {types: [gcp/elastigroup, gke/elastigroup], path: startupScript}
      - types: [aws/elastigroup, aws/managedInstance, index/statefulNodeAzure, index/elastigroupAzureV3, gcp/elastigroup, gke/elastigroup]
        path: shutdownScript
examples:
  - type: aws/ocean
    fails: {userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --kubelet-extra-args '--node-labels=team=data"}
    passes: {userData: "#!/bin/bash\n# The node's own script\n/etc/eks/bootstrap.sh 'shop'"}
