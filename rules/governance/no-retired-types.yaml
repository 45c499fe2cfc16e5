id: no-retired-types
category: governance
severity: medium
summary: Programs should not use resource types that the provider has dropped.
why: Spot closed Ocean for Apache Spark in July 2026, and pulumi-spotinst 3.135.0 removed its two types.
fix: Remove the resource from the stack while it is still on 3.134.1 or earlier, then upgrade.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: forbidden_type
    types: [spark/ocean, spark/oceanVirtualNodeGroup]
    message: >-
      This type is gone from {term:provider_package} 3.135.0 on, so it holds back every upgrade. Remove the resource.
examples:
  - {type: spark/ocean, fails: {oceanClusterId: $unknown}, path: ""}
  - {type: spark/oceanVirtualNodeGroup, fails: {}, path: ""}
  - {type: aws/ocean, passes: {}}
