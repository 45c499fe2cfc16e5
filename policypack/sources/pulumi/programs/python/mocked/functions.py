"""Stands in for the functions that would crash on an unknown, or answer for it in silence."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType
from typing import Any

import pulumi

from policypack.sources.pulumi.programs.python.mocked.frames import package_of
from policypack.sources.pulumi.programs.python.mocked.unknowns import (
    OUTPUT,
    MadeUpLength,
    Need,
    UnknownLog,
    UnknownValue,
    leaves,
    with_unknowns_as,
)

StandIn = Callable[..., Any]
"""Takes the log, the real function and its arguments."""

# Their functions change nothing, and only turn one value into another.
_TEXT_PACKAGES = frozenset(
    {"_hashlib", "base64", "binascii", "genericpath", "gzip", "hashlib", "html", "ipaddress", "json", "ntpath"}
    | {"posixpath", "re", "shlex", "string", "textwrap", "tomli_w", "tomllib", "urllib.parse", "uuid", "yaml", "zlib"}
)
_CONVERSIONS = (abs, bytes, dict, float, frozenset, int, len, list, max, min, reversed, round, set, sorted, sum, tuple)
PLAIN_TYPES = (str, int, float, bool, list, dict)


def stand_in_for(function: Any) -> StandIn | None:
    kind = type(function)
    if kind not in (type, BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType):
        return None
    if stand_in := _BUILT_IN.get(id(function)):
        return stand_in
    owner = None if kind is type else getattr(function, "__objclass__", type(getattr(function, "__self__", None)))
    if owner is pulumi.Output:
        return _OF_OUTPUTS.get(function.__name__)
    if owner is dict:
        return _look_up if function.__name__ == "get" else None
    module = str(getattr(function, "__module__", None))
    is_text_package = kind is not type and (module in _TEXT_PACKAGES or package_of(module) in _TEXT_PACKAGES)
    return call_on_text if owner in (str, bytes, re.Pattern) or is_text_package else None


def call_on_text(log: UnknownLog, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """An unknown goes in as the placeholder, so that the known parts of a text come through."""
    name, owner = function.__name__, getattr(function, "__self__", None)
    if name == "join" and arguments and isinstance(arguments[0], Iterator):
        arguments = (list(arguments[0]), *arguments[1:])
    given = leaves((owner, arguments, keywords)) if log.uses else []
    need = next(filter(None, map(log.need_of, given)), None)
    if not need:
        return function(*arguments, **keywords)
    log.note_use(need)
    unknown = next((each for each in given if type(each) is UnknownValue), None)
    if unknown is None:
        result = function(*arguments, **keywords)
    elif name == "dump" and (len(arguments) > 1 or keywords.keys() & {"fp", "stream"}):
        unknown._stop()  # It would write the placeholder to a file.
    elif arguments and arguments[0] is unknown and name != "format":
        return unknown._derived()
    else:
        try:
            result = function(*with_unknowns_as(format, arguments), **with_unknowns_as(format, keywords))
        except Exception:
            return unknown._derived()
        if type(result) not in (str, bytes):
            return unknown._derived()
    if type(result) is bool:
        is_in_known_part = result and name in ("startswith", "endswith") and not any(map(log.need_of, arguments))
        return is_in_known_part or log.guess(need, result)
    if name in ("match", "fullmatch", "search", "find", "rfind", "count"):
        return UnknownValue(log, need)
    log.note_derived(result, need)
    return result


def _convert(log: UnknownLog, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    for each in arguments:
        if type(each) is UnknownValue:
            return each._derived()
    result = function(*arguments, **keywords)
    if function is len and log.uses and (need := log.need_of(arguments[0])):
        result = MadeUpLength(result)
        result._need = need
    return result


def _unknown_type(log: UnknownLog, need: Need) -> UnknownValue:
    unknown = UnknownValue(log, need)
    vars(unknown).update(__name__=unknown._derived(), __qualname__=unknown._derived())
    return unknown


def _type(log: UnknownLog, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    if len(arguments) == 1:
        return _unknown_type(log, arguments[0]._need) if type(arguments[0]) is UnknownValue else type(arguments[0])
    made = function(*arguments, **keywords)
    if made.__module__ == __name__:  # Python takes it from the caller.
        made.__module__ = sys._getframe(1).f_globals.get("__name__")
    return made


def _isinstance(log: UnknownLog, _: Any, value: Any, kinds: Any) -> bool:
    if type(value) is UnknownValue:
        may_be_plain = any(isinstance(kind(), kinds) for kind in PLAIN_TYPES)
        if may_be_plain or isinstance(None, kinds):
            return log.guess(
                value._need, isinstance(value._likely_type(), kinds) if value._likely_type else may_be_plain
            )
    return isinstance(value, kinds)


def _hasattr(log: UnknownLog, _: Any, value: Any, name: str) -> bool:
    if type(value) is UnknownValue:
        return log.guess(value._need, not hasattr(pulumi.Output, name))
    return hasattr(value, name)


def _look_up(log: UnknownLog, function: Any, /, *arguments: Any) -> Any:
    """`dict.get`, which would give its default for a key that is made from an unknown."""
    result = function(*arguments)
    table = getattr(function, "__self__", None)
    if log.uses and table and (need := log.need_of(arguments[0])) and arguments[0] not in table:
        log.note_unfollowed(need)
        return UnknownValue(log, need)
    return result


async def _future(log: UnknownLog, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """The SDK gives None for an unknown."""
    return await function(*arguments, **keywords) if await function.__self__.is_known() else UnknownValue(log, OUTPUT)


async def _is_known(log: UnknownLog, function: Any) -> bool:
    if not (is_known := bool(await function())):
        log.note_unfollowed(OUTPUT)
    return is_known


_BUILT_IN: dict[int, StandIn] = {id(each): _convert for each in _CONVERSIONS}
_BUILT_IN |= {id(type): _type, id(isinstance): _isinstance, id(hasattr): _hasattr}
_OF_OUTPUTS: dict[str, StandIn] = {"future": _future, "is_known": _is_known}
