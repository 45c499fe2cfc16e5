id: no-disabled-auto-updates
category: security
severity: low
summary: Automatic updates of images, controllers and extensions should stay on.
why: What is not updated by itself keeps its known holes until someone remembers it. Only an explicit false is reported.
fix: Turn the updates on, or waive the rule where a pipeline rolls them out.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: equals
    expected: true
    message: "{path} is {value}, so fixes arrive only when someone rolls them out. Set it to true."
    each:
      - {types: [ecs/ocean], path: optimizeImages.shouldOptimizeEcsAmi}
      - {types: [gke/oceanImport], path: "autoUpdates[].isEnabled"}
      - {types: [index/statefulNodeAzure, index/elastigroupAzureV3], path: "extensions[].minorVersionAutoUpgrade"}
examples:
  - type: ecs/ocean
    fails: {optimizeImages: {shouldOptimizeEcsAmi: false}}
    path: optimizeImages.shouldOptimizeEcsAmi
    passes: {}
  - type: gke/oceanImport
    fails: {autoUpdates: [{isEnabled: false}]}
    path: autoUpdates[0].isEnabled
    passes: {autoUpdates: [{}]}
  - type: index/statefulNodeAzure
    fails: {extensions: [{minorVersionAutoUpgrade: false}]}
    path: extensions[0].minorVersionAutoUpgrade
  - type: index/elastigroupAzureV3
    fails: {extensions: [{name: monitor, minorVersionAutoUpgrade: false}]}
    path: extensions[0].minorVersionAutoUpgrade
