"""Runs the callbacks of `apply` on unknowns too, to find the resources and the text that they build.

What a callback returns stays unknown. One that cannot be followed is a gap if it could build a Spot resource.
"""

from __future__ import annotations

import asyncio
import inspect
import json
from functools import partial
from typing import Any

from pulumi import Output
from pulumi.output import Unknown, contains_unknowns

from policypack.sources.pulumi.programs.python.mocked.frames import Place, current_place, is_users, package_of
from policypack.sources.pulumi.programs.python.mocked.functions import call_on_text, stand_in_for
from policypack.sources.pulumi.programs.python.mocked.reach import may_build_spot
from policypack.sources.pulumi.programs.python.mocked.unknowns import (
    CALLBACK,
    OUTPUT,
    PREVIEW_FIX,
    CallbackRun,
    UnknownLog,
    UnknownValue,
    with_unknowns_as,
)


class Callbacks:
    def __init__(self, log: UnknownLog, *, are_run: bool) -> None:
        self.log, self.are_run = log, are_run
        self.any_ran = False
        self._runs: list[tuple[CallbackRun, Any, Any, Place]] = []

    def apply(self, original: Any, output: Any, func: Any, run_with_unknowns: bool = False) -> Any:
        if package_of(getattr(func, "__module__", None)) == "pulumi":
            return original(output, func, run_with_unknowns)
        place = current_place()

        def on_value(value: Any) -> Any:
            if not contains_unknowns(value) and not CALLBACK.get():
                return func(value)
            return Output.from_input(self._run(original, func, value, place))

        return original(output, on_value, True)

    def format(self, _: Any, format_string: Any, *arguments: Any, **keywords: Any) -> Any:
        """`Output.format`, by way of `apply`."""
        parts = Output.all(format_string, Output.all(*arguments), Output.all(*keywords.values()))
        return parts.apply(partial(_formatted, list(keywords)))

    def json_dumps(self, original: Any, value: Any, **options: Any) -> Any:
        """`Output.json_dumps`. The original also finds Outputs that only an encoder's `default` brings out."""
        if options.get("cls") or options.get("default"):
            return original(value, **options)
        return Output.from_input(value).apply(partial(call_on_text, self.log, json.dumps, **options))

    def note_gaps(self) -> None:
        """At the end of the run, when every name that a callback uses has its value."""
        owned_up: set[Place] = set()
        for run, function, value, place in self._runs:
            if run.is_partial and place not in owned_up and may_build_spot(function, value):
                owned_up.add(place)
                reason = "this callback may build Spot resources, and cannot be followed without the output's value"
                self.log.add_gap(reason, f"build them outside apply, or {PREVIEW_FIX}", place)

    async def _run(self, apply: Any, function: Any, value: Any, place: Place) -> Any:
        """It is a task, so the context that it sets is its own."""
        run, result = CallbackRun(), None
        self._runs.append((run, function, value, place))
        if self.are_run and _is_worth_running(function):
            self.any_ran = True
            CALLBACK.set(run)
            try:
                result = await self._result(function, with_unknowns_as(self._stand_in, value))
            except (asyncio.CancelledError, GeneratorExit, KeyboardInterrupt):
                raise
            except BaseException:
                run.is_partial = True
        else:
            run.is_partial = True
        if not contains_unknowns(value) and not run.is_partial:
            return result
        if isinstance(result, Output):
            return apply(result, partial(self._unknown, run), True)
        return self._unknown(run, result)

    async def _result(self, function: Any, value: Any) -> Any:
        stand_in = stand_in_for(function)
        result = stand_in(self.log, function, value) if stand_in else function(value)
        return await result if inspect.isawaitable(result) else result

    def _unknown(self, run: CallbackRun, result: Any) -> UnknownValue:
        kept = result._result if type(result) is UnknownValue else result
        is_plain = type(kept) in (str, bytes, list, dict) and not run.is_partial
        return UnknownValue(self.log, OUTPUT, result=kept if is_plain else None)

    def _stand_in(self, unknown: Unknown) -> Any:
        if type(unknown) is not UnknownValue:
            return UnknownValue(self.log, OUTPUT)
        return unknown if unknown._result is None else with_unknowns_as(self._stand_in, unknown._result)


def _formatted(names: list[str], parts: list[Any]) -> Any:
    text, arguments, values = parts
    return text.format(*arguments, **dict(zip(names, values, strict=True)))


def _is_worth_running(function: Any) -> bool:
    """A library's own callbacks are left alone, unless they only make text or may build a Spot resource."""
    inner = function
    while isinstance(inner, partial):
        inner = inner.func
    code = getattr(inspect.unwrap(inner), "__code__", None)
    if inner in (_formatted, call_on_text) or stand_in_for(inner) or (code and is_users(code.co_filename)):
        return True
    return may_build_spot(function)
