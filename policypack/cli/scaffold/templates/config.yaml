# yaml-language-server: $schema=schemas/config.schema.json
version: 1

# essential blocks only what is certain to fail; recommended also blocks plainly insecure settings;
# strict also blocks hardening that was left out.
profile: recommended

# After an upgrade, whatever a later release adds only warns until you raise this.
rules_as_of: "$RELEASE"

# A check whose value is not known yet: ignore, warn or block.
on_unknown: ignore

# Levels are disabled, advisory, mandatory and remediate. `spot-policy rules` lists the rules.
# rules:
#   no-public-ip: advisory
#   spot-percentage-bounds: {min: 50, max: 100}
#   required-tags: {keys: [team]}

# Later entries win. `spot-policy config --stack prod` shows the result.
# stacks:
#   - match: "prod*"
#     profile: strict

# waivers:
#   - rule: no-public-ip
#     resource: "bastion-*"
#     stack: network/prod
#     reason: Jump hosts
#     owner: team-network
#     expires: 2030-03-31
# not_waivable: [no-plaintext-secrets]

# Keep these inside this folder, or a published pack will lack them.
# custom_rules: [team-rules]
# baseline: spot-baseline.json
# show_baselined: true

# true makes the pack ignore SPOT_POLICY_CONFIG. Set it before you enforce.
locked: false
