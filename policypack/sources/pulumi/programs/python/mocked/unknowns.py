"""Stands in for a plain value that we lack, such as a field of an invoke's result."""

from __future__ import annotations

import sys
import traceback
from typing import Any, NoReturn

from pulumi.output import Unknown

from policypack.sources.pulumi.programs.python.mocked.frames import innermost_place
from policypack.sources.pulumi.programs.python.mocked.messages import Failure


class ValueNeeded(BaseException):
    """Not an Exception, so that the program's own handlers let it through."""


class UnknownLog:
    """What one run lacked, and what the program did about it."""

    def __init__(self, placeholder: str) -> None:
        self.placeholder = placeholder
        self.handed_out: dict[str, None] = {}
        self.formatted: dict[str, None] = {}
        self.needed: Failure | None = None

    def lacking(self, need: str) -> UnknownValue:
        """`need` names the value, and says how to supply it."""
        self.handed_out[need] = None
        return UnknownValue(self, need)

    def as_text(self, need: str) -> str:
        self.formatted[need] = None
        return self.placeholder


class UnknownValue(Unknown):
    """It can be passed on, taken apart, added to and formatted. A decision that rests on it stops the run."""

    def __init__(self, unknown_log: UnknownLog, need: str) -> None:
        self._unknown_log, self._need = unknown_log, need

    def _derived(self, *_: Any, **__: Any) -> UnknownValue:
        return self

    def _stop(self, *_: Any) -> NoReturn:
        file, line = innermost_place(traceback.extract_stack())
        failure = Failure(cause=f"the program needs {self._need}", file=file, line=line)
        self._unknown_log.needed = self._unknown_log.needed or failure  # A bare `except:` must not make us forget.
        raise ValueNeeded

    def __getattr__(self, name: str) -> UnknownValue:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __format__(self, _: str = "") -> str:
        return self._unknown_log.as_text(self._need)

    def __bool__(self) -> bool:
        return False if _asked_by_pulumi() else self._stop()

    def __eq__(self, other: object) -> bool:
        return self is other if _asked_by_pulumi() else self._stop()

    def __hash__(self) -> int:
        return id(self) if _asked_by_pulumi() else self._stop()

    __copy__ = __deepcopy__ = __call__ = __getitem__ = _derived
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = _derived
    __iter__ = __len__ = __contains__ = __int__ = __float__ = __index__ = __lt__ = __le__ = __gt__ = __ge__ = _stop

    def __repr__(self) -> str:
        return format(self)

    __str__ = __repr__


def _asked_by_pulumi() -> bool:
    """The SDK tests the values that it passes on, and so does the class that it generates for an invoke's result."""
    frame = sys._getframe(2)
    if str(frame.f_globals.get("__name__")).partition(".")[0] == "pulumi":
        return True
    return frame.f_code.co_name == "__init__" and hasattr(frame.f_locals.get("__self__"), "_pulumi_output_type")
