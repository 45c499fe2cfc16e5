# The including row gives the check, the path and the samples.
rows:
  - {pattern: '[^<>%&\\?/]{1,512}', expect: 'a tag name of up to 512 characters, without < > % & \ ? or /', source: cloud}
