"""What the provider and Spot do with a type's inputs, beyond what its schema says. The data is in `facts/`."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from policypack.provider.snapshot import short_name
from policypack.support.validation import convert
from policypack.support.yamlfile import load_yaml


class ProviderBehaviour(msgspec.Struct, forbid_unknown_fields=True):
    defaults: dict[str, Any] = {}
    """What the provider fills in before a policy runs. Some are only markers for "not set"."""
    zero_is_unset: list[str] = []
    """Numbers that the provider does not send when they are 0."""
    negative_is_unset: list[str] = []
    """Numbers that the provider does not send when they are below 0."""
    sent: dict[str, Any] = {}
    """What the provider sends for an input omitted from a block that is given. Null: it sends nothing.
    A boolean in a nested block needs no entry, as it is sent as false."""
    spot_defaults: dict[str, Any] = {}
    """What Spot does when nothing is sent. `unknown`: Spot does not publish it."""
    sensitive: list[str] = []
    """Inputs that may hold a credential, so that no message quotes them."""
    inherits: bool = False
    """Whether omitted inputs come from elsewhere: a cluster, or something imported."""


@cache
def behaviour_of(token: str) -> ProviderBehaviour:
    file = Path(__file__).with_name("facts") / f"{short_name(token)}.yaml"
    return convert(load_yaml(file), ProviderBehaviour) if file.exists() else ProviderBehaviour()
