rows:
  - {check: increasing, path: "canary.steps[].setWeight", source: docs}
  - {check: any_of, paths: [canary, rolling], source: docs}
