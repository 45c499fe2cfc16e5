# One example for each input that the rule reads. The rule's own file shows what it makes of a value.
examples:
  - {type: aws/elastigroup, fails: {userData: "#!/bin/bash\necho 'ready"}, path: userData}
  - {type: aws/managedInstance, fails: {userData: "#!/bin/bash\necho 'ready"}, path: userData}
  - {type: aws/ocean, fails: {userData: "#!/bin/bash\necho 'ready"}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: "#!/bin/bash\necho 'ready"}, path: userData}
  - {type: ecs/ocean, fails: {userData: "#!/bin/bash\necho 'ready"}, path: userData}
  - {type: ecs/oceanLaunchSpec, fails: {userData: "#!/bin/bash\necho 'ready"}, path: userData}
  - {type: index/statefulNodeAzure, fails: {customData: "#!/bin/bash\necho 'ready"}, path: customData}
  - {type: index/elastigroupAzureV3, fails: {customData: "#!/bin/bash\necho 'ready"}, path: customData}
  - {type: gcp/elastigroup, fails: {startupScript: "#!/bin/bash\necho 'ready"}, path: startupScript}
  - {type: gke/elastigroup, fails: {startupScript: "#!/bin/bash\necho 'ready"}, path: startupScript}
  - {type: aws/elastigroup, fails: {shutdownScript: "#!/bin/bash\necho 'draining"}, path: shutdownScript}
  - {type: aws/managedInstance, fails: {shutdownScript: "#!/bin/bash\necho 'draining"}, path: shutdownScript}
  - {type: index/statefulNodeAzure, fails: {shutdownScript: "#!/bin/bash\necho 'draining"}, path: shutdownScript}
  - {type: index/elastigroupAzureV3, fails: {shutdownScript: "#!/bin/bash\necho 'draining"}, path: shutdownScript}
  - {type: gcp/elastigroup, fails: {shutdownScript: "#!/bin/bash\necho 'draining"}, path: shutdownScript}
  - {type: gke/elastigroup, fails: {shutdownScript: "#!/bin/bash\necho 'draining"}, path: shutdownScript}
  - {type: aws/elastigroup, passes: {shutdownScript: "#!/bin/bash\necho 'draining'"}}
