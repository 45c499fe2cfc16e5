"""What a deploy will do to something that is running. It is information, and no finding."""

from typing import Literal, NamedTuple

from policypack.model.identity import ResourceId
from policypack.model.message import Message

EffectKind = Literal["delete", "replace", "roll", "resize"]
"""The most disruptive comes first."""


class Effect(NamedTuple):
    resource: ResourceId
    kind: EffectKind
    message: Message
    """Follows the resource's name: "rolls the whole cluster, ..."."""
    compares_code: bool
