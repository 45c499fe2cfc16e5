rows:
  - {path: name, include: organization-name}
  - {check: single_item, path: policyContents, source: provider, note: "The statements of the others are lost, a DENY too."}
  - at: policyContents[].statements[]
    each:
      - {check: enum, path: effect, values: [ALLOW, DENY], source: spec}
      - check: matches
        path: actions[]
        pattern: '\*|[^\s:]+:\S+'
        expect: service:action, such as "ocean:describe*"
        source: docs
        samples: {good: "elastigroup:*", bad: createCluster}
