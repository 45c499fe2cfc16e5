id: new-cluster-meets-old
category: change
severity: high
summary: A new cluster should not take a controller id while the old cluster still has it.
why: >-
  One cluster at a time can use a controller id, and a deploy creates before it deletes. So replacing or renaming a
  cluster that keeps its id is likely to fail.
fix: >-
  For a rename, add {term:alias} for the old name. For a replacement, use another controller id or {term:delete_first}.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
since: 0.2.0
checks:
  - check: controller_id_is_free
    types: [aws/ocean, azure/oceanNp, gke/oceanImport]
examples:
  - type: aws/ocean
    before: {controllerId: shop}
    action: replace
    fails: {controllerId: shop}
    path: controllerId
    message: on the replacement and on the old cluster
    passes: {controllerId: shop-green}
  - {type: aws/ocean, action: delete-before-replace, passes: {controllerId: shop}}
  - type: azure/oceanNp
    action: delete
    beside: [{type: azure/oceanNp, name: renamed, action: create, inputs: {controllerClusterId: shop}}]
    fails: {controllerClusterId: shop}
    path: controllerClusterId
    message: If this is a rename
    passes: {controllerClusterId: old-shop}
  - type: gke/oceanImport
    action: delete-before-replace
    retain_on_delete: true
    fails: {controllerClusterId: shop}
    path: controllerClusterId
