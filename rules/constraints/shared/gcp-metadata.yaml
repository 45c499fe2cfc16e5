rows:
  - at: metadatas[]
    source: cloud
    each:
      - {check: matches, path: key, pattern: '(?a)[-\w]{1,128}', expect: 'up to 128 letters, digits, "-" and "_"', samples: {good: ssh-keys, bad: ssh keys}}
      - {check: max_length, path: value, max: 262144, message: "{path} is longer than the 256 KiB that Compute Engine takes. Shorten it."}
