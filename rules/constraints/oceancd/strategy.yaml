rows:
  - {paths: [canary, rolling], source: docs, each: [{check: exclusive}, {check: any_of, rule: disputed-input}]}
  - {check: not_empty, path: strategyName, source: spec, since: 0.2.0}
  - {check: max_length, path: strategyName, max: 63, source: docs}

  - at: canary
    source: spec
    each:
      - {check: required, each: [{path: steps}, {at: backgroundVerification, path: templateNames}]}
      - {check: increasing, path: "steps[].setWeight", unless: {"steps[].setWeight": {above: 100}}, source: docs}
      - at: steps[]
        each:
          - {check: range, path: setWeight, min: 0, max: 100, source: docs}
          - {check: range, path: setCanaryScale.weight, min: 0, max: 100, rule: disputed-input}
          - {check: range, path: setCanaryScale.replicas, min: 0, rule: disputed-input}
          - {check: format, path: pause.duration, format: duration, source: docs}
          - {check: required, at: verification, path: templateNames}
      - at: steps[].setHeaderRoute.matches[].headerValue
        paths: [exact, prefix, regex]
        each: [{check: exclusive}, {check: any_of}]

  - at: rolling
    source: spec
    each:
      - {check: required, each: [{path: steps}, {at: "steps[].verification", path: templateNames}]}
      - {check: format, path: "steps[].pause.duration", format: duration, source: docs}

  - check: items_have
    rule: provider-crash
    source: provider
    each:
      - path: canary.steps
        inputs: ["canary.steps[].pause", "canary.steps[].setCanaryScale", "canary.steps[].setHeaderRoute"]
        unless: {rolling: set}
        note: >-
          The provider crashes at apply unless each step has pause, {input:setCanaryScale} and {input:setHeaderRoute}.
          Add them. An empty {input:setCanaryScale} will do, but a pause with no duration waits for a person.
        samples: {good: [{pause: {duration: 1s}, setCanaryScale: {}, setHeaderRoute: {headerRouteName: beta}}], bad: [{setWeight: 20}]}
      - path: rolling.steps
        inputs: rolling.steps[].pause
        unless: {canary: set}
        note: The provider crashes at apply on such a step. Add a pause with a short duration, as an empty one waits for a person.
        samples: {good: [{pause: {duration: 1s}}], bad: [{pause: {}}, {stepsName: check}]}
