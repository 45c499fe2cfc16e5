"""What rewritten code calls. On values that are known, each hook does just what the original code did."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable
from functools import partial
from types import TracebackType
from typing import Any

from policypack.sources.pulumi.programs.python.mocked.frames import current_place
from policypack.sources.pulumi.programs.python.mocked.functions import call_on_text, stand_in_for
from policypack.sources.pulumi.programs.python.mocked.reach import names_may_build_spot
from policypack.sources.pulumi.programs.python.mocked.unknowns import CALLBACK, Need, UnknownLog, UnknownValue

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
    "Is": operator.is_,
    "IsNot": operator.is_not,
    "In": lambda item, holder: item in holder,
    "NotIn": lambda item, holder: item not in holder,
}


class Hooks:
    def __init__(self, log: UnknownLog) -> None:
        self.log = log

    def used(self, value: Any) -> Any:
        if self.log.uses and (need := self.log.need_of(value)):
            self.log.note_use(need)
        return value

    def function(self, function: Any) -> Any:
        stand_in = stand_in_for(function)
        return partial(stand_in, self.log, function) if stand_in else function

    def percent(self, left: Any, right: Any) -> Any:
        return call_on_text(self.log, operator.mod, left, right) if isinstance(left, (str, bytes)) else left % right

    def subscripted(self, value: Any) -> Any:
        need = self.log.uses and type(value) in (str, bytes) and self.log.need_of(value)
        return _MadeUpText(self.log, need, value) if need else value

    def matched(self, value: Any) -> Any:
        for each in value if type(value) in (tuple, list) else (value,):
            if need := self.log.need_of(each):
                self.log.note_wrong_branch(need)
        return value

    def compare(self, name: str, left: Any, right: Any) -> Any:
        log, compared = self.log, _COMPARISONS[name]
        if not log.uses:
            return compared(left, right)
        unknown, other = (left, right) if type(left) is UnknownValue else (right, left)
        if type(unknown) is UnknownValue:
            if name in ("Is", "IsNot") and (other is None or type(other) in (bool, type)):
                return log.guess(unknown._need, other is str) == (name == "Is")
            return compared(left, right)
        result = compared(left, right)
        need = self._need_in_comparison(name, left, right, result)
        return log.guess(need, result) if need and type(result) is bool else result

    def _need_in_comparison(self, name: str, left: Any, right: Any, result: Any) -> Need | None:
        if name in ("Is", "IsNot") or left is None or right is None:
            return None  # A text made from an unknown is still a text.
        is_search = name in ("In", "NotIn")
        if is_search and result is (name == "In") and not self.log.need_of(left):
            return None  # It was found in the known part.
        sides = (each if type(each) in (list, tuple, set, frozenset, dict) else (each,) for each in (left, right))
        return next((need for side in sides for item in side if (need := self.log.need_of(item))), None)

    def attempt(self, *labels: str) -> _Attempt:
        return _Attempt(self.log, labels)

    def enters_handler(self, label: str) -> bool:
        log = self.log
        return bool(log.reversed_guesses) and log.is_reversed(log.guess_key(label, is_for_statement=True))

    def error(self, kind: Any) -> BaseException:
        """One that a handler for `kind` catches."""
        while isinstance(kind, tuple) and kind:
            kind = kind[0]
        made: BaseException = kind.__new__(kind) if kind else Exception()
        return made

    def asks_for_preview(self, *names: str) -> None:
        """Code that runs only in an update is not tried, since it may do what a preview must not."""
        frame = sys._getframe(1)
        if names_may_build_spot(names, {**frame.f_globals, **frame.f_locals}):
            reason = "the program may build Spot resources here that it leaves out of a preview"
            self.log.add_gap(reason, "build them in a preview too, or check an export of the stack", current_place())


class _MadeUpText:
    """A text made from an unknown, at the moment when it is sliced."""

    def __init__(self, log: UnknownLog, need: Need, text: Any) -> None:
        self.log, self.need, self.text = log, need, text

    def __getitem__(self, key: Any) -> Any:
        self.log.note_use(self.need)
        self.log.note_derived(part := self.text[key], self.need)
        return part


class _Attempt:
    """The body of a `try`. If it uses an unknown, whether it fails is unknown too."""

    def __init__(self, log: UnknownLog, labels: tuple[str, ...]) -> None:
        self.log, self.labels, self.uses = log, labels, log.uses

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type[BaseException] | None, error: Any, trace: TracebackType | None) -> None:
        log = self.log
        if log.uses == self.uses:
            return
        if kind and issubclass(kind, Exception):
            log.note_wrong_branch(log.last_used)
        elif not kind and CALLBACK.get():
            log.note_unfollowed(log.last_used)
        elif not kind:
            for label in self.labels:
                log.guess(log.last_used, False, label)
