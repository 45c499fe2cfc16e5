"""A decoded resource, the same from every source."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, Final, Literal, NamedTuple

import msgspec

from policypack.model.identity import ResourceId
from policypack.model.input_path import InputPath
from policypack.model.release import FIRST_RELEASE
from policypack.model.span import Span


class _Unknown(Enum):
    UNKNOWN = "unknown"


UNKNOWN: Final = _Unknown.UNKNOWN
"""A value that the source does not show: not yet computed, masked, encrypted or unreadable."""

UNKNOWN_PART: Final = "${UNKNOWN}"
"""Stands for an unknown inside a text. It reads as a reference to a variable."""


Action = Literal["update", "replace", "delete-before-replace", "delete"]
"""`replace` creates the new resource first, and then deletes the old one."""


class Change(msgspec.Struct, gc=False):
    """What a deploy does to a resource that already exists. One that is new or unchanged has none."""

    action: Action
    old: "Resource"
    """As it was last deployed, decoded like any other resource."""
    is_retained: bool = False
    """The delete, or that of a replacement, only makes the tool forget the old resource."""
    saved: "Resource | None" = None
    """What the provider last read back from Spot, such as the capacity that autoscaling chose. None if not shown."""
    edited_inputs: frozenset[str] | None = None
    """The top-level inputs that the tool says differ. It tells whether a masked secret changed. None if not shown."""
    compares_code: bool = False
    """`old` comes from an earlier revision of the program, which may never have been deployed."""


class Lifecycle(NamedTuple):
    """A program's options for replacing and deleting a resource. A preview needs none, as it shows their outcome."""

    replace_on_changes: tuple[str, ...] = ()
    delete_before_replace: bool = False
    retain_on_delete: bool = False


class Resource(msgspec.Struct, kw_only=True, gc=False):
    identity: ResourceId
    inputs: dict[str, Any]
    """Plain values, with secrets unwrapped and the provider's quirks resolved."""
    secrets: frozenset[InputPath] = frozenset()
    """The inputs that are secret. The empty path means that the source cannot tell, so any value may be one."""
    unrecognized_inputs: tuple[InputPath, ...] = ()
    """Inputs that no known provider release has. They are not in `inputs`."""
    wrong_type_inputs: tuple[InputPath, ...] = ()
    """Inputs of the wrong type. In `inputs` they are unknown, unless the provider converts them."""
    other_forms: tuple[InputPath, ...] = ()
    """Inputs that the provider takes although they have Terraform's name, or mix up a block and a list of one."""
    dropped_negatives: tuple[InputPath, ...] = ()
    """Negative numbers that the provider does not send. They are not in `inputs`."""
    cut_fractions: tuple[InputPath, ...] = ()
    """Whole-number inputs that were given a fraction. `inputs` has the whole part, which the provider sends."""
    empty_texts: frozenset[InputPath] = frozenset()
    """Inputs written as "". They are not in `inputs`."""
    maybe_omitted: frozenset[InputPath] = frozenset()
    """Unknown inputs for which the source has a value that it would also have if they were left out."""
    known_parts: Mapping[InputPath, str] | None = None
    """For an unknown text, what the program writes around its unknowns. Only the search for credentials reads it."""
    id: str | None = None
    """The id that Spot gave it, once it is deployed."""
    ignore_changes: tuple[str, ...] | None = ()
    """None when the source does not show resource options."""
    dependencies: Mapping[str, list[str]] | None = None
    """The addresses that each top-level input was computed from. None when the source does not show them."""
    aliases: tuple[str, ...] = ()
    """The addresses that it had before it was renamed or moved."""
    since: str = FIRST_RELEASE
    """The first release that checks a resource that is written this way."""
    lifecycle: Lifecycle = Lifecycle()
    change: Change | None = None
    """None also when the source shows no old side. Change rules then do not run."""
    origin: Span | None = None
    """Where the program declares it."""
    callers: tuple[Span, ...] = ()
    """The calls from other files that led to `origin`, innermost first, such as the use of a shared component."""
    input_origins: Mapping[InputPath, Span] | None = None
    """Where the program writes each input, if the source shows that."""
    decode: "Callable[[], Resource] | None" = None
    """Set on a neighbour whose inputs are not decoded yet. `Stack` calls it when a rule reads that neighbour."""

    @property
    def address(self) -> str:
        return self.identity.address

    @property
    def type(self) -> str:
        return self.identity.type

    @property
    def name(self) -> str:
        return self.identity.name

    def origin_of(self, path: InputPath) -> Span | None:
        """Where the input is written, else the nearest block around it, else the resource."""
        while self.input_origins and path:
            if path in self.input_origins:
                return self.input_origins[path]
            path = path[:-1]
        return self.origin
