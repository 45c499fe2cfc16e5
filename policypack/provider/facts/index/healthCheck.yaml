zero_is_unset:
  - check.timeOut
  - check.timeout
