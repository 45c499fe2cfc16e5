"""What a check is: a function from fields and arguments to problems.

Its first parameter is the subject, a `Field` or a `list[Field]`. The rest are keywords that a rule gives, read by their
annotations: `Field`, `Field | None` and `list[Field]` take paths, `Stack` takes nothing and makes the check run with
the whole stack, and any other takes a value. The docstring is the check's entry in the manual.
"""

import importlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from policypack.checks.arguments import ArgumentTest
from policypack.model.input_path import Edit
from policypack.model.release import FIRST_RELEASE
from policypack.support.text import join_words, quote
from policypack.view.field import Field
from policypack.view.stack import Stack

SCALARS = ("string", "integer", "number", "boolean")
NUMBERS = ("integer", "number", "string")
"""The kinds that can hold a number: the provider keeps many in text."""
TEXT = ("string",)
COLLECTIONS = ("list", "map")
ONE_FIELD = (Field, Field | None)
MANY_FIELDS = (list[Field], list[Field] | None)


class Problem:
    """What a check found at one field.

    `message` is a template, so that the engine alone decides what may be shown. Never format a resource's value or an
    input's name into it. It can hold:

    - `{path}` and `{value}`, which are the field's;
    - for a detail that is a Field, `{NAME}`, `{NAME.path}` and its resource's `{NAME.name}`;
    - for a detail that is a list of fields, their paths as `{NAME.path}`;
    - any other detail as `{NAME}`, which is hidden when the field's value is;
    - the check's arguments by name, `{input:NAME}` for an input's name, and `{term:NAME}` for a tool's own words.

    `fingerprint` tells this violation from another in a baseline, where the field's value does not. It is never a
    resource's value. `since` is the release from which the check finds this, where that is later than the check's own.
    """

    __slots__ = ("details", "field", "fingerprint", "message", "remedy", "since")

    def __init__(
        self,
        field: Field,
        message: str,
        *,
        remedy: Sequence[Edit] = (),
        fingerprint: Sequence[str] = (),
        since: str = FIRST_RELEASE,
        **details: Any,
    ) -> None:
        self.field, self.message, self.details = field, message, details
        self.remedy, self.fingerprint, self.since = remedy, fingerprint, since


Outcome = Problem | Iterable[Problem] | None
Shortcut = Callable[[Any], object]


class Choices:
    """Values to compare with, ignoring case and whether a number or boolean is held in text."""

    __slots__ = ("_folded", "values")

    def __init__(self, values: Iterable[Any] = ()) -> None:
        self.values = tuple(values)
        self._folded = frozenset(str(value).lower() for value in self.values)

    def __contains__(self, value: object) -> bool:
        return value is not None and str(value).lower() in self._folded

    def __iter__(self) -> Iterator[Any]:
        return iter(self.values)

    def __bool__(self) -> bool:
        return bool(self.values)

    def __str__(self) -> str:
        return join_words([quote(value) for value in self.values], "or")


NO_CHOICES = Choices()


class Check(NamedTuple):
    name: str
    function: Callable[..., Outcome]
    reads: tuple[str, ...] | None
    """The kinds of input that fit the subject. None: any."""
    sees_absent: bool
    """Whether it runs when its subject is absent."""
    compares: bool
    """Whether it can find nothing unless two of its subjects are given."""
    by_value: bool
    """Whether its subject's value alone makes it pass, so that a value that has passed need not be checked again."""
    remediates: bool
    """Whether its problems can come with a remedy."""
    shortcut: Callable[..., Shortcut] | None
    """Makes, from the check's arguments, a test of a known value. Where that holds for any subject, the check passes.
    It is for the few checks that run on nearly every input, where a `Field` would cost more than the test."""
    argument_test: ArgumentTest | None
    """Raises ValueError on arguments that have the right types and still mean nothing."""
    needs_top_level: bool
    """Whether the subject must be a top-level input."""
    needs_neighbours: bool
    """Whether it passes in every stack that has no neighbours, so that it need not run there."""
    widened: str
    """The last release that made it find more. Each problem that is new also has that release as its `since`."""
    takes_many: bool
    """Whether the subject is a list of fields."""
    takes_stack: bool
    arguments: dict[str, Any]
    """The annotation of each keyword."""
    path_arguments: tuple[str, ...]

    @property
    def reads_change(self) -> bool:
        return self.function.__module__.startswith(f"{__package__}.{_CHANGE_GROUP}.")

    def needs(self, argument: str) -> bool:
        return argument not in (self.function.__kwdefaults__ or ())


_CHANGE_GROUP = "change"
_checks: dict[str, Check] = {}
_Function = TypeVar("_Function", bound=Callable[..., Outcome])


def check(
    name: str,
    *,
    reads: tuple[str, ...] | None = None,
    sees_absent: bool = False,
    compares: bool = False,
    by_value: bool = False,
    remediates: bool = False,
    shortcut: Callable[..., Shortcut] | None = None,
    arguments: ArgumentTest | None = None,
    needs_top_level: bool = False,
    needs_neighbours: bool = False,
    widened: str = FIRST_RELEASE,
) -> Callable[[_Function], _Function]:
    def register(function: _Function) -> _Function:
        if name in _checks:
            raise ValueError(f"two checks are named {name}")
        (_, subject), *keywords, _ = function.__annotations__.items()
        _checks[name] = Check(
            *(name, function, reads, sees_absent, compares, by_value, remediates, shortcut, arguments, needs_top_level),
            needs_neighbours=needs_neighbours,
            widened=widened,
            takes_many=subject is not Field,
            takes_stack=any(kind is Stack for _, kind in keywords),
            arguments=dict(keywords),
            path_arguments=tuple(key for key, kind in keywords if kind in ONE_FIELD or kind in MANY_FIELDS),
        )
        return function

    return register


def all_checks() -> dict[str, Check]:
    return _load(with_change=True)


def find_check(name: str) -> Check | None:
    """Most runs see no change, so the checks on changes are imported only when one is named."""
    return _load(with_change=False).get(name) or all_checks().get(name)


@cache
def _load(*, with_change: bool) -> dict[str, Check]:
    for file in sorted(Path(__file__).parent.glob("*/[a-z]*.py")):
        if with_change or file.parent.name != _CHANGE_GROUP:
            importlib.import_module(f"{__package__}.{file.parent.name}.{file.stem}")
    return _checks


def no_longer_than(max: int = 1) -> Shortcut:
    return lambda value: len(value) <= max
