version: 1
id: group-names
category: governance
severity: low
summary: A node group's name starts with the team's prefix.
why: Cost reports group by it.
fix: Rename the node group.
levels: {essential: disabled, recommended: advisory, strict: mandatory}
parameters:
  prefix: {type: text, default: team-, description: The prefix.}
checks:
  - types: [aws/oceanLaunchSpec]
    when: {oceanId: set}
    each:
      - {check: starts_with, path: name, prefixes: $prefix, message: "{path} is {value}. Start it with {prefixes}."}
examples:
  - {type: aws/oceanLaunchSpec, fails: {name: web, oceanId: o-12345678}, passes: {name: team-web}, path: name}
