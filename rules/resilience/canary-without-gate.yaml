id: canary-without-gate
category: resilience
severity: medium
summary: A canary should start small and have a pause or a verification.
why: Otherwise the new version reaches all traffic before anything or anyone has looked at it.
fix: Start with a small weight, and add a verification or a pause.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [value-out-of-range]
checks:
  - types: [oceancd/strategy]
    at: canary
    each:
      - check: any_of
        paths: ["steps[].verification.templateNames", "steps[].pause", backgroundVerification.templateNames]
        when: {steps: set}
        message: >-
          {path} is {value}, and no other step verifies or pauses, so the canary is promoted unchecked. Add a
          verification or a pause.
      - {check: starts_small, path: "steps[].setWeight"}
examples:
  - type: oceancd/strategy
    fails: {canary: {steps: [{setWeight: 25}, {setWeight: 100}]}}
    path: canary.steps[0].verification.templateNames
    passes: {canary: {steps: [{setWeight: 25, pause: {}}, {setWeight: 100}]}}
  - type: oceancd/strategy
    fails: {canary: {steps: [{setWeight: 100, pause: {duration: 5m}}]}}
    path: canary.steps[0].setWeight
    passes: {canary: {steps: [{setWeight: 25}], backgroundVerification: {templateNames: [errors]}}}
  - {type: oceancd/strategy, passes: {canary: {steps: []}}}
  - {type: oceancd/strategy, passes: {rolling: {steps: [{stepsName: all}]}}}
