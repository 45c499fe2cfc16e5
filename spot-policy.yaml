# yaml-language-server: $schema=schemas/config.schema.json
# The settings of this checkout when it runs as a pack. docs/configuration.md lists the keys.
version: 1
profile: recommended
rules:
  spot-percentage-bounds: {min: 0, max: 100}
