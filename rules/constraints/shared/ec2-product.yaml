rows:
  - check: enum
    path: product
    source: spec
    values:
      - Linux/UNIX
      - SUSE Linux
      - Windows
      - Red Hat Enterprise Linux
      - Linux/UNIX (Amazon VPC)
      - SUSE Linux (Amazon VPC)
      - Windows (Amazon VPC)
      - Red Hat Enterprise Linux (Amazon VPC)
