"""What a program is told when it reads its config or calls an invoke."""

from __future__ import annotations

import json
from typing import Any

from policypack.sources.pulumi.programs.messages import Answer

UNANSWERED = "spotPolicyUnanswered"
"""The one key in the result of an invoke that has no answer."""


def config_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"), sort_keys=True)


def answer_to(token: str, arguments: dict[str, Any], answers: list[Answer]) -> dict[str, Any]:
    """Empty if there is none."""
    matching = (each for each in answers if _same_function(each["function"], token))
    return next((each["result"] for each in matching if _includes(arguments, each["arguments"])), {})


def _same_function(written: str, token: str) -> bool:
    """As in Pulumi YAML, `aws:ec2:getAmi` is short for `aws:ec2/getAmi:getAmi`, and `index` may be left out."""
    package, _, rest = token.partition(":")
    module, _, name = rest.partition(":")
    short = f"{package}:{module.partition('/')[0]}:{name}"
    return written in (token, short, short.replace(":index:", ":"))


def _includes(arguments: dict[str, Any], wanted: dict[str, Any]) -> bool:
    return all(key in arguments and arguments[key] == value for key, value in wanted.items())
