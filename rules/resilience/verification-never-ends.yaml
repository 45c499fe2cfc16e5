id: verification-never-ends
category: resilience
severity: medium
summary: A step should not wait for a verification that runs without end.
why: A metric with an interval and no count measures for ever. That suits a background verification, but holds a step.
fix: Give the metric a count, or move the template to {input:backgroundVerification}.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: names_finite_template
    types: [oceancd/strategy]
    each:
      - path: canary.steps[].verification.templateNames[]
      - path: rolling.steps[].verification.templateNames[]
examples:
  - type: oceancd/strategy
    beside: [{type: oceancd/verificationTemplate, name: errors, inputs: {name: errors, metrics: [{interval: 1m}]}}]
    fails: {canary: {steps: [{verification: {templateNames: [errors]}}]}}
    path: canary.steps[0].verification.templateNames[0]
    passes: {canary: {backgroundVerification: {templateNames: [errors]}}}
    undecided: {canary: {steps: [{verification: {templateNames: [elsewhere]}}]}}
  - type: oceancd/strategy
    beside: [{type: oceancd/verificationTemplate, name: errors, inputs: {name: errors, metrics: [{interval: 1m, count: 5}]}}]
    passes: {rolling: {steps: [{verification: {templateNames: [errors]}}]}}
