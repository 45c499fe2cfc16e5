id: no-retired-types
category: governance
severity: medium
summary: Programs should not use resource types that the provider has dropped.
why: Spot closed Ocean for Apache Spark in July 2026, and the provider then removed its two types.
fix: Remove the resource from the stack before you upgrade to {term:release_without_spark}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: forbidden_type
    types: [spark/ocean, spark/oceanVirtualNodeGroup]
    message: >-
      This type is gone from {term:release_without_spark} on, so it holds back every upgrade. Remove the resource.
examples:
  - {type: spark/ocean, fails: {oceanClusterId: $unknown}, path: ""}
  - {type: spark/oceanVirtualNodeGroup, fails: {}, path: ""}
  - {type: aws/ocean, passes: {}}
