# Takes a path.
rows:
  - check: max_items
    max: 16
    source: cloud
    note: AWS allows 5 on a network interface, and raises that quota no further than 16.
