version: 1
profile: recommended
on_unknown: warn
rules:
  no-public-ip: advisory
  spot-percentage-bounds: {level: mandatory, min: 20, max: 100}
  required-tags: {keys: [team]}
  group-names: {prefix: shop-}
stacks:
  - match: "prod*"
    profile: strict
    rules:
      spot-percentage-bounds: {max: 80}
waivers:
  - {rule: no-public-ip, resource: "bastion-*", reason: Jump hosts, expires: 2099-03-31}
  - {rule: imdsv2-required, resource: "urn:pulumi:prod::shop::*::legacy", stack: shop/prod, path: metadataOptions, reason: Old agent}
not_waivable: [disk-encryption-required]
custom_rules: [rules]
locked: false
