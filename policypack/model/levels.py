"""How rules are grouped and graded."""

from typing import Final, Literal

Category = Literal["validity", "security", "cost", "resilience", "governance", "change"]
Severity = Literal["low", "medium", "high", "critical"]
Level = Literal["disabled", "advisory", "mandatory", "remediate"]
Profile = Literal["essential", "recommended", "strict"]

BLOCKING_LEVELS: Final = ("mandatory", "remediate")
