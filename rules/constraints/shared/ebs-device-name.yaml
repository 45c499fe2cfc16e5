# Takes a path. Only advice, as a few AMIs do name their root device so.
rows:
  - check: none_of
    values: [xvda, sda1]
    rule: disputed-input
    source: docs
    message: '{path} is {value}, but most AMIs put "/dev/" before it, and EC2 refuses one device under two names. Spell it as the AMI does.'
