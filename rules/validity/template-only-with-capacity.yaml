id: template-only-with-capacity
category: validity
severity: medium
summary: A template-only cluster should not ask for a number of nodes.
why: It has no default node group to launch them in, so Spot refuses an update that raises its target.
fix: Remove {input:desiredCapacity}, and give a launch spec a minimum instance count.
levels: advisory
checks:
  - check: range
    types: [aws/ocean, gke/oceanImport]
    path: desiredCapacity
    max: 0
    when: {useAsTemplateOnly: true}
    message: >-
      {path} is {value}, but Spot will not raise the target of a template-only cluster. Remove it, and set
      {input:minInstanceCount} on a launch spec.
examples:
  - type: aws/ocean
    fails: {useAsTemplateOnly: true, desiredCapacity: 2}
    path: desiredCapacity
    passes: {useAsTemplateOnly: true, desiredCapacity: 0}
  - {type: gke/oceanImport, passes: {desiredCapacity: 2}}
  - {type: gke/oceanImport, fails: {useAsTemplateOnly: true, desiredCapacity: 1}, path: desiredCapacity}
