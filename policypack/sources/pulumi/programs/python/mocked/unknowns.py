"""Stands in for a value that we lack, such as a field of an invoke's result, and records what rests on it."""

from __future__ import annotations

import sys
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

from pulumi.output import Unknown

from policypack.sources.pulumi.programs.messages import Failure, Gap, Variation
from policypack.sources.pulumi.programs.python.mocked.frames import Place, current_place, package_of, users_frames

PREVIEW_FIX = "check a preview of the deployed stack"


class Need(NamedTuple):
    """A value that we lack, and how the user can supply it."""

    what: str
    fix: str

    def __str__(self) -> str:
        return f"{self.what}: {self.fix}"


OUTPUT = Need("an output that only a deployment can give", PREVIEW_FIX)


class Stopped(BaseException):
    """The code cannot go on without a value. Not an Exception, so that the program's own handlers let it through."""


@dataclass
class CallbackRun:
    """One run of a callback of `apply` on an unknown."""

    is_partial: bool = False
    """With the real value, it may run code that it did not run here."""


# Pulumi's SDK hands a copy of the context to the tasks and threads that register a resource, so the monitor sees these
# as they were when the resource was built.
CALLBACK: ContextVar[CallbackRun | None] = ContextVar("callback", default=None)
ON_WRONG_BRANCH: ContextVar[bool] = ContextVar("on_wrong_branch", default=False)
"""The program has taken a branch that says nothing about the real one, so what it builds must not be judged."""
ON_UNLIKELY_BRANCH: ContextVar[bool] = ContextVar("on_unlikely_branch", default=False)


class UnknownLog:
    """What one run lacked, and what the program did about it."""

    def __init__(self, variation: Variation) -> None:
        self.placeholder, self.reversed_guesses = variation["placeholder"], variation["reversed_guesses"]
        self.handed_out: dict[Need, None] = {}
        self.formatted: dict[Need, None] = {}
        self.needed: Failure | None = None
        self.guesses: dict[str, Gap] = {}
        self.gaps: list[Gap] = []
        self.uses = 0
        """How often the program has used an unknown. It is 0 until one is made."""
        self.last_used = OUTPUT
        self._last_formatted = OUTPUT
        self._derived_texts: dict[int, tuple[Need, str | bytes]] = {}
        """By identity, since the program may also write an equal text itself."""

    def lacking(self, need: Need) -> UnknownValue:
        self.handed_out[need] = None
        return UnknownValue(self, need, is_required=True)

    def note_use(self, need: Need) -> None:
        self.uses += 1
        self.last_used = need

    def as_text(self, need: Need) -> str:
        self.note_use(need)
        self._last_formatted = need
        if not CALLBACK.get():
            self.formatted[need] = None
        return self.placeholder

    def note_derived(self, text: Any, need: Need) -> None:
        """A slice or an encoding no longer shows the placeholder."""
        if type(text) in (str, bytes) and text:
            self._derived_texts[id(text)] = need, text

    def need_of(self, value: Any) -> Need | None:
        """What is lacking, if this is an unknown or a text made from one."""
        kind = type(value)
        if kind is str or kind is bytes:
            text = value if kind is str else value.decode("latin-1")
            if derived := self._derived_texts.get(id(value)):
                return derived[0]
            return self._last_formatted if self.placeholder in text.lower() else None
        return value._need if kind is UnknownValue or kind is MadeUpLength else None

    def guess(self, need: Need, likely: bool, label: str = "") -> bool:
        """Answers a test of an unknown. Another run will give the other answer, to see whether it matters."""
        if CALLBACK.get():
            self.stop(need)
        key = self.guess_key(label or str(need), is_for_statement=bool(label))
        self.guesses.setdefault(key, _branch_gap(need))
        return likely != self.is_reversed(key)

    def guess_key(self, label: str, *, is_for_statement: bool) -> str:
        """The same in every run. With its callers in it, a helper is guessed for anew at each place that calls it."""
        frames = [(frame.f_code.co_filename, frame.f_lineno, frame.f_lasti) for frame in users_frames()]
        return repr((label, [frames[0][0], *frames[1:]] if is_for_statement and frames else frames))

    def is_reversed(self, key: str) -> bool:
        if key in self.reversed_guesses:
            ON_UNLIKELY_BRANCH.set(True)
        return key in self.reversed_guesses

    def note_unfollowed(self, need: Need) -> None:
        """What the program does here depends on the value, in a way that no other run can try out."""
        if callback := CALLBACK.get():
            callback.is_partial = True
        else:
            self.gaps.append(_branch_gap(need))

    def note_wrong_branch(self, need: Need) -> None:
        ON_WRONG_BRANCH.set(True)
        if callback := CALLBACK.get():
            callback.is_partial = True
        else:
            reason = f"the program cannot be followed from here without {need.what}, so the rest of it went unchecked"
            self.add_gap(reason, need.fix, current_place())

    def stop(self, need: Need, *, is_failure: bool = False) -> NoReturn:
        """It is recorded first, since a bare `except:` may swallow the exception."""
        if is_failure and not CALLBACK.get():
            ON_WRONG_BRANCH.set(True)
            file, line = current_place()
            failure = Failure(cause=f"the program needs {need}", file=file, line=line, is_deliberate=False)
            self.needed = self.needed or failure
        else:
            self.note_wrong_branch(need)
        raise Stopped

    def add_gap(self, reason: str, fix: str, place: Place) -> None:
        self.gaps.append(Gap(reason=reason, fix=fix, file=place[0], line=place[1]))


def _branch_gap(need: Need) -> Gap:
    file, line = current_place()
    reason = f"what the program builds may depend here on {need.what}, so some of it went unchecked"
    return Gap(reason=reason, fix=need.fix, file=file, line=line)


class MadeUpLength(int):
    """The length of a text that holds the placeholder."""

    _need: Need


class UnknownValue(Unknown):
    """It can be passed on, taken apart, added to and formatted. Its attributes' names leave the public ones free."""

    _likely_type: type | None = None
    """As the provider's SDK declares it."""

    def __init__(self, unknown_log: UnknownLog, need: Need, *, is_required: bool = False, result: Any = None) -> None:
        """A decision on a value that `is_required` fails the run. One on any other is guessed.

        `result` is what a callback returned in place of this value, with the placeholder for each unknown part.
        """
        self._unknown_log, self._need, self._is_required, self._result = unknown_log, need, is_required, result
        unknown_log.note_use(need)

    def _derived(self, *_: Any, **__: Any) -> UnknownValue:
        return UnknownValue(self._unknown_log, self._need, is_required=self._is_required)

    def _stop(self, *_: Any) -> NoReturn:
        self._unknown_log.stop(self._need, is_failure=self._is_required)

    def _decide(self, *_: Any, likely: bool = False) -> bool:
        return self._stop() if self._is_required else self._unknown_log.guess(self._need, likely)

    def __getattr__(self, name: str) -> UnknownValue:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._derived()

    def __format__(self, _: str = "") -> str:
        return self._unknown_log.as_text(self._need)

    def __bool__(self) -> bool:
        return False if _asked_by_pulumi() else self._decide(likely=True)

    def __eq__(self, other: object) -> bool:
        return self is other if _asked_by_pulumi() else self._decide()

    def __ne__(self, other: object) -> bool:
        return self is not other if _asked_by_pulumi() else not self._decide()

    def __hash__(self) -> int:
        return id(self) if _asked_by_pulumi() else self._stop()

    def __add__(self, other: Any) -> Any:
        return self._as_kind_of(other) + other if isinstance(other, (str, bytes)) else self._derived()

    def __radd__(self, other: Any) -> Any:
        return other + self._as_kind_of(other) if isinstance(other, (str, bytes)) else self._derived()

    def _as_kind_of(self, text: str | bytes) -> Any:
        return format(self) if isinstance(text, str) else format(self).encode()

    __copy__ = __deepcopy__ = __call__ = __getitem__ = __neg__ = __or__ = __ror__ = __mod__ = __rmod__ = _derived
    __sub__ = __rsub__ = __mul__ = __rmul__ = __pow__ = __rpow__ = _derived
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _derived
    __contains__ = __lt__ = __le__ = __gt__ = __ge__ = _decide
    __iter__ = __len__ = __int__ = __float__ = __index__ = _stop

    def __repr__(self) -> str:
        return format(self)

    __str__ = __repr__


def _asked_by_pulumi() -> bool:
    """The SDK tests the values that it passes on, and so does the class that it generates for an invoke's result."""
    frame = sys._getframe(2)
    if package_of(frame.f_globals.get("__name__")) == "pulumi":
        return True
    return frame.f_code.co_name == "__init__" and hasattr(frame.f_locals.get("__self__"), "_pulumi_output_type")


def leaves(value: Any) -> list[Any]:
    """All that plain containers hold, at any depth, keys too. Any other value is its own leaf."""
    found, seen, waiting = [], set(), [value]
    while waiting:
        each = waiting.pop()
        if not issubclass(type(each), (dict, list, tuple, set, frozenset)):
            found.append(each)
        elif id(each) not in seen:
            seen.add(id(each))
            waiting += [*each, *each.values()] if isinstance(each, dict) else each
    return found


def with_unknowns_as(replace: Any, value: Any) -> Any:
    """A copy of plain containers, with `replace(unknown)` in place of each unknown."""
    kind = type(value)
    if issubclass(kind, Unknown):
        return replace(value)
    if kind is list or kind is tuple:
        return kind(with_unknowns_as(replace, item) for item in value)
    return {key: with_unknowns_as(replace, item) for key, item in value.items()} if kind is dict else value
