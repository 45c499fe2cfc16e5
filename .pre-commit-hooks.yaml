- id: spot-policy
  name: spot-policy
  description: Checks the Spot (spotinst) resources in Pulumi programs.
  language: python
  entry: spot-policy check
  args: [.]
  # A change to a config or a waiver can change the verdict on a program that was not touched.
  pass_filenames: false
  files: (^|/)(Pulumi(\.[^/]+)?\.(ya?ml|json)|Main\.(yaml|json)|spot-policy\.yaml|spot-baseline\.json)$

- id: spot-policy-run
  name: spot-policy (runs programs)
  description: Runs the Pulumi programs that a commit can reach, and checks the Spot resources that it changes.
  language: python
  entry: spot-policy check --run --require-complete
  args: [., --since, HEAD]
  # Any file may be one that a program reads. --since skips the projects that the commit cannot reach.
  pass_filenames: false
  always_run: true
