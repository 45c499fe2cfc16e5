id: bootstrap-without-cluster-name
since: 0.2.0
category: validity
severity: high
summary: bootstrap.sh must be given the cluster's name.
why: >-
  It takes the first word that is none of its flags for the name, and it does not know the form --flag=value. The deploy
  succeeds, and each node starts but never joins its cluster.
fix: Put the name first, and follow each flag with a space and one word.
levels: mandatory
yields_to: [invalid-format]
checks:
  - check: boot_data_without
    mistakes: [bootstrap-name]
    path: userData
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/oceanLaunchSpec]
      - {types: [aws/ocean], when: {useAsTemplateOnly: false}}
      - {types: [aws/ocean], when: {useAsTemplateOnly: true}, check: inherited_boot_data_without}
examples:
  - type: aws/elastigroup
    fails:
      userData: &fails "#!/bin/bash\n/etc/eks/bootstrap.sh --use-max-pods=false shop"
    path: userData
    message: "Write a space in place of its =."
    passes:
      userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop --use-max-pods false"
  - {type: aws/managedInstance, fails: {userData: *fails}, path: userData}
  - {type: aws/oceanLaunchSpec, fails: {userData: *fails}, path: userData}
  - {type: aws/ocean, fails: {userData: *fails}, path: userData}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {useAsTemplateOnly: true, userData: *fails}
