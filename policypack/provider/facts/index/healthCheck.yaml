zero_is_unset:
  - check.timeOut
  - check.timeout
# The provider drops the other numbers below 1 too. Spot requires those, so their rows report the value itself.
negative_is_unset:
  - check.timeOut
  - check.timeout
