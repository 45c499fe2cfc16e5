id: capacity-cut
category: change
severity: high
summary: An update should not take away much of the capacity at once, or any by accident.
why: >-
  A lower size is sent at once. A removed size is sent as 0 on several types. The provider also compares a size with
  what Spot last reported, so an unchanged target takes away what autoscaling has added.
fix: >-
  Lower the capacity in steps. To leave a size to Spot, keep the input and add it to the resource's
  {term:ignore_changes}.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
parameters:
  percent: {type: number, default: 50, minimum: 1, maximum: 100, description: The smallest cut that is reported.}
checks:
  - check: keeps_capacity
    percent: $percent
    types: [aws/beanstalk, aws/elastigroup, aws/mrScalar, aws/ocean, aws/oceanLaunchSpec, azure/oceanNp,
      azure/oceanNpVirtualNodeGroup, ecs/ocean, gcp/elastigroup, gke/elastigroup, gke/oceanImport, gke/oceanLaunchSpec,
      index/elastigroupAzureV3]
examples:
  - type: aws/elastigroup
    before: {desiredCapacity: 40}
    fails: {desiredCapacity: 10}
    path: desiredCapacity
    message: falls from 40 to 10, a cut of 75% at once
    passes: {desiredCapacity: 21}
    undecided: {desiredCapacity: $unknown}
  - type: aws/elastigroup
    before: {desiredCapacity: 40}
    parameters: {percent: 10}
    fails: {desiredCapacity: 36}
    path: desiredCapacity
    passes: {desiredCapacity: 37}
  - type: aws/elastigroup
    before: {desiredCapacity: 40}
    fails: {}
    path: desiredCapacity
    message: sends 0 in place of 40
  - {type: aws/elastigroup, before: {desiredCapacity: 40}, ignore_changes: [desiredCapacity], passes: {}}
  - {type: aws/elastigroup, before: {spotPercentage: 80}, fails: {}, path: spotPercentage, passes: {ondemandCount: 2}}
  - type: aws/ocean
    before: {desiredCapacity: 3}
    live: {desiredCapacity: 40}
    fails: {desiredCapacity: 3, name: main}
    path: desiredCapacity
    message: is still 3, but Spot has scaled to 40
    passes: {}
  - type: aws/ocean
    before: {maxSize: 100}
    live: {desiredCapacity: 40}
    fails: {maxSize: 10}
    path: maxSize
    message: 75% below the current capacity of 40
    passes: {maxSize: 40}
  - {type: gke/oceanImport, before: {maxSize: 80}, fails: {}, path: maxSize}
  - {type: gke/oceanImport, before: {minSize: 3}, fails: {}, path: minSize, passes: {minSize: 0}}
  - {type: index/elastigroupAzureV3, before: {desiredCapacity: 4}, fails: {}, path: desiredCapacity}
  - {type: ecs/ocean, before: {maxSize: 100}, fails: {maxSize: 10}, path: maxSize, passes: {}}
  - {type: aws/beanstalk, before: {desiredCapacity: 4}, fails: {desiredCapacity: 2}, path: desiredCapacity}
  - {type: aws/mrScalar, before: {taskDesiredCapacity: 10}, fails: {taskDesiredCapacity: 0}, path: taskDesiredCapacity}
  - {type: azure/oceanNp, before: {maxCount: 40}, fails: {maxCount: 4}, path: maxCount, passes: {}}
  - {type: azure/oceanNpVirtualNodeGroup, before: {maxCount: 40}, fails: {maxCount: 0}, path: maxCount}
  - {type: gcp/elastigroup, before: {desiredCapacity: 10}, fails: {desiredCapacity: 1}, path: desiredCapacity}
  - {type: gke/elastigroup, before: {desiredCapacity: 10}, fails: {desiredCapacity: 1}, path: desiredCapacity}
  - type: aws/oceanLaunchSpec
    before: {resourceLimits: [{maxInstanceCount: 20}]}
    fails: {resourceLimits: [{maxInstanceCount: 2}]}
    path: resourceLimits[0].maxInstanceCount
  - type: gke/oceanLaunchSpec
    before: {resourceLimits: {maxInstanceCount: 20}}
    fails: {resourceLimits: {maxInstanceCount: 2}}
    path: resourceLimits.maxInstanceCount
