id: preemptible-instead-of-spot
category: resilience
severity: low
summary: Google Cloud capacity should use Spot VMs rather than preemptible VMs.
why: A preemptible VM is stopped within 24 hours. A Spot VM has the same price and no such limit.
fix: Set {input:provisioningModel} to "SPOT".
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: not_on_spot
    message: '{path} is {value}, so every VM is stopped within 24 hours. Set it to "SPOT", which costs the same.'
    each:
      - types: [gcp/elastigroup, gke/elastigroup]
        path: provisioningModel
        omitted: judge
        when: {provisioningModel: PREEMPTIBLE}
      - types: [gke/oceanImport]
        path: strategies[].provisioningModel
        when: {"strategies[].provisioningModel": PREEMPTIBLE}
examples:
  - type: gcp/elastigroup
    fails: {preemptiblePercentage: 100}
    path: provisioningModel
    passes: {preemptiblePercentage: 100, provisioningModel: SPOT}
  - {type: gke/elastigroup, passes: {preemptiblePercentage: 100}}
  - type: gke/oceanImport
    fails: {strategies: [{provisioningModel: PREEMPTIBLE}]}
    path: strategies[0].provisioningModel
    passes: {strategies: [{provisioningModel: PREEMPTIBLE, preemptiblePercentage: 0}]}
  - type: gke/elastigroup
    fails: {preemptiblePercentage: 100, provisioningModel: PREEMPTIBLE}
    path: provisioningModel
