id: data-lost-on-interruption
category: resilience
severity: high
summary: A stateful node on spot should persist its disks.
why: Spot rebuilds an interrupted node from its image, and keeps only the disks that are marked as persistent.
fix: Switch persistence on for the disks that hold state, or use an Elastigroup for stateless work.
levels: {essential: disabled, recommended: advisory, strict: advisory}
controls:
  NIST 800-53 r5: [CP-10]
checks:
  - check: not_on_spot
    each:
      - types: [aws/managedInstance]
        path: persistBlockDevices
        when: {persistBlockDevices: false, persistRootDevice: false}
        message: >-
          {path} is {value} and so is {input:persistRootDevice}, so each interruption wipes all disks. Set one of them
          to true.
      - types: [index/statefulNodeAzure]
        when: {shouldPersistDataDisks: false}
        unless: {shouldPersistVm: true}
        each:
          - path: shouldPersistDataDisks
            when: {dataDisks: set}
            message: '{path} is {value}, so each eviction wipes the data disks. Set it to true.'
          - path: shouldPersistOsDisk
            when: {shouldPersistOsDisk: false, dataDisks: unset}
            message: '{path} is {value}, so each eviction wipes the node''s only disk. Set it to true.'
examples:
  - type: aws/managedInstance
    fails: {persistBlockDevices: false}
    path: persistBlockDevices
    passes: {persistBlockDevices: false, persistRootDevice: true}
  - type: index/statefulNodeAzure
    fails: {shouldPersistOsDisk: true, shouldPersistDataDisks: false, dataDisks: [{lun: 1}]}
    path: shouldPersistDataDisks
    passes: {shouldPersistOsDisk: true, shouldPersistDataDisks: false}
  - type: index/statefulNodeAzure
    fails: {shouldPersistOsDisk: false, shouldPersistDataDisks: false}
    path: shouldPersistOsDisk
    passes: {shouldPersistOsDisk: false, shouldPersistDataDisks: false, strategy: {preferredLifeCycle: od}}
