# What a Kubernetes cluster and an ECS cluster have in common.
rows:
  - include: aws-region
  - include: aws-log-export
  - include: aws-mapping-needs-ebs
  - {check: not_empty, path: imageId, source: spec, since: 0.2.0}

  - {check: exclusive, paths: [whitelists, blacklists, filters], source: provider}
  - {path: "whitelists[]", include: ec2-instance-type}
  - {path: "blacklists[]", include: ec2-instance-type}
  - at: filters
    each:
      - include: ocean-aws-filters
      - check: enum
        path: architectures[]
        values: [i386, x86_64, arm64]
        refused: [amd64, intel64, aarch64]
        source: spec
      - check: families_fit
        path: includeFamilies
        architectures: architectures[]
        rule: conflicting-inputs
        source: cloud
        samples:
          good: {./includeFamilies: [m5, m7g], ./architectures: [arm64]}
          bad: {./includeFamilies: [m5, c6i], ./architectures: [arm64]}

  - {path: "clusterOrientations[].availabilityVsCost", include: ocean-aws-orientation}
  - {check: single_item, source: provider, each: [{path: clusterOrientations}, {path: scheduledTasks}]}
  - check: range
    source: spec
    each:
      - {path: updatePolicy.rollConfig.batchMinHealthyPercentage, max: 100}
      - {path: autoscaler.autoHeadroomPercentage, max: 200}
  - at: scheduledTasks[].shutdownHours
    each:
      - include: ocean-aws-shutdown-hours
      - {check: disjoint_windows, path: "timeWindows[]", source: docs}
