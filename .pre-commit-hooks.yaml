- id: spot-policy
  name: spot-policy
  description: Checks the Spot (spotinst) resources in Pulumi programs.
  language: python
  entry: spot-policy check
  args: [.]
  # A change to a config or a waiver can change the verdict on a program that was not touched.
  pass_filenames: false
  files: (^|/)(Pulumi(\.[^/]+)?\.(ya?ml|json)|Main\.(yaml|json)|spot-policy\.yaml|spot-baseline\.json)$
