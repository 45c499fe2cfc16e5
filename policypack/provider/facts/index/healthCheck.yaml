zero_is_unset:
  - check.healthy
  - check.interval
  - check.port
  - check.timeOut
  - check.timeout
  - check.unhealthy
negative_is_unset:
  - check.healthy
  - check.interval
  - check.port
  - check.timeOut
  - check.timeout
  - check.unhealthy
