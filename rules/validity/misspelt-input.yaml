id: misspelt-input
category: validity
severity: medium
summary: An input's name looks like a misspelling.
why: >-
  The provider refuses a name that it does not know, but a check of a YAML or Python program runs without the
  provider. It is advice because a newer release may have added the input.
fix: Correct the name.
levels: advisory
checks:
  - {types: ["*"], check: known_inputs}
examples:
  - type: aws/ocean
    fails: {spotPercentge: 50}
    passes: {spotPercentage: 50, somethingNew: true}
