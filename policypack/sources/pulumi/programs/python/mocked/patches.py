"""Changes the places where the SDK would hand a program None, or made-up text, for an unknown."""

from __future__ import annotations

import asyncio
import builtins
import importlib
import inspect
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, get_origin
from unittest.mock import patch

import pulumi
from pulumi import _types
from pulumi.output import Unknown
from pulumi.runtime import rpc

from policypack.dialects.pulumi.registration import holds_secret
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, is_secret
from policypack.sources.pulumi.programs.error_text import SECRET_VARIABLE
from policypack.sources.pulumi.programs.messages import Program
from policypack.sources.pulumi.programs.python.mocked.callbacks import Callbacks
from policypack.sources.pulumi.programs.python.mocked.frames import Place, current_place, is_users
from policypack.sources.pulumi.programs.python.mocked.functions import PLAIN_TYPES
from policypack.sources.pulumi.programs.python.mocked.hooks import Hooks
from policypack.sources.pulumi.programs.python.mocked.rewriting import HOOKS_NAME, rewriting_imports
from policypack.sources.pulumi.programs.python.mocked.side_effects import guard_side_effects, stop_if_guarded
from policypack.sources.pulumi.programs.python.mocked.unknowns import OUTPUT, Need, UnknownLog, UnknownValue, leaves
from policypack.sources.pulumi.programs.replies import UNANSWERED

_invokes: Any = importlib.import_module("pulumi.runtime.invoke")  # The package has a function of the same name.
_LONGEST_SLEEP = 0.1


class Patches:
    def __init__(self, program: Program, unknown_log: UnknownLog, callbacks: Callbacks) -> None:
        self.program, self.unknown_log, self.callbacks = program, unknown_log, callbacks
        self.has_secrets = program["has_secrets"]
        """Whether the program may hold a secret in plain text."""
        self.formatted_outputs: dict[Place, None] = {}
        self.read_config = False

    @contextmanager
    def applied(self) -> Iterator[None]:
        log = self.unknown_log
        wrappers: list[tuple[Any, str, Callable[..., Any]]] = [
            (_invokes, "_invoke", self._invoke),
            (rpc, "serialize_property", self._serialize),
            (pulumi.runtime.stack, "massage", _massage),
            (pulumi.Output, "apply", self.callbacks.apply),
            (pulumi.Output, "format", self.callbacks.format),
            (pulumi.Output, "json_dumps", self.callbacks.json_dumps),
            (pulumi.Output, "__str__", self._format_output),
            (pulumi.Output, "secret", self._secret),
            (Unknown, "__repr__", lambda *_: log.as_text(OUTPUT)),
            (pulumi.StackReference, "get_output_details", self._output_details),
            (pulumi.Config, "_get", self._config_text),
            *((pulumi.Config, f"_get_{kind}", self._config_scalar) for kind in ("bool", "int", "float")),
            (pulumi.Config, "_get_object", self._config_object),
            (type(os.environ), "__getitem__", self._variable),
            (time, "sleep", _sleep),
            (asyncio, "sleep", _sleep),
        ]
        if self.program["stack"] is None:
            wrappers.append((pulumi, "get_stack", lambda _: log.as_text(Need("its stack's name", "give --stack"))))
        if self.program["organization"] is None:
            need = Need("its organization's name", "give --stack ORG/PROJECT/STACK")
            wrappers.append((pulumi, "get_organization", lambda _: log.as_text(need)))
        guard_side_effects()
        setattr(builtins, HOOKS_NAME, Hooks(log))  # It stays, as do the modules that the run has imported.
        with ExitStack() as stack:
            for owner, name, wrapper in wrappers:
                stack.enter_context(patch.object(owner, name, _wrapping(owner, name, wrapper)))
            stack.enter_context(rewriting_imports())
            yield

    async def _invoke(self, original: Any, token: str, arguments: Any, options: Any, kind: Any, **more: Any) -> Any:
        result = await original(token, arguments, options, None, **more)
        answer = result.value if result.value and UNANSWERED not in result.value else None
        if answer is None and more.get("check_dependencies"):  # The form that gives an Output.
            return _invokes.InvokeResult(None, is_known=False)
        whole = f"the result of the invoke {token}"
        fix = f"give --answers a file with `invokes: [{{function: '{token}', result: {{%s}}}}]`"
        if kind is None:
            result.value = self.unknown_log.lacking(Need(whole, fix % "...")) if answer is None else answer
            return result
        result.value = rpc.translate_output_properties(answer or {}, lambda name: name, kind)
        declared_types = _types.output_type_types(kind)
        for field in inspect.signature(kind).parameters:
            written = getattr(getattr(getattr(kind, field, None), "fget", None), "_pulumi_name", field)
            if written not in (answer or {}):
                need = Need(f"{written} from the invoke {token}", fix % f"{written}: ...")
                pulumi.set(result.value, field, unknown := UnknownValue(self.unknown_log, need, is_required=True))
                unknown._likely_type = _plain_type(declared_types.get(written))
        if answer is None:
            self.unknown_log.handed_out[need := Need(whole, "give it with --answers")] = None
            self.unknown_log.note_use(need)
        return result

    async def _serialize(self, original: Any, value: Any, *arguments: Any, **keywords: Any) -> Any:
        """Puts the text that a callback gave after the mark of an unknown. The monitor takes the two apart."""
        result = await original(value, *arguments, **keywords)
        if isinstance(value, pulumi.Output) and isinstance(result, str) and result == UNKNOWN_TEXT:
            unknown = await value.future(with_unknowns=True)
            is_secret_text = await value.is_secret()  # Older SDKs do not mark an unknown as secret.
            if type(unknown) is UnknownValue and type(unknown._result) is str and not is_secret_text:
                return UNKNOWN_TEXT + unknown._result.encode(errors="replace").decode()
        return result

    def _format_output(self, *_: Any) -> str:
        self.formatted_outputs[current_place()] = None
        need = Need("the value of an Output that it formats as text", "use apply or Output.format")
        return self.unknown_log.as_text(need)

    def _secret(self, original: Any, val: Any) -> Any:
        self.has_secrets |= any(type(each) is not UnknownValue for each in leaves(val))
        if isinstance(val, UnknownValue):  # As an Output it is no likely cause of a crash.
            self.unknown_log.handed_out.pop(val._need, None)
        return original(val)

    def _variable(self, original: Any, variables: Any, name: Any) -> Any:
        """Notes when the user's own code reads a secret from the environment."""
        value = original(variables, name)
        if isinstance(name, str) and SECRET_VARIABLE.search(name):
            frame = sys._getframe(2)
            while frame.f_code.co_name in ("get", "getenv") and frame.f_back and not is_users(frame.f_code.co_filename):
                frame = frame.f_back
            self.has_secrets |= is_users(frame.f_code.co_filename)
        return value

    async def _output_details(self, _: Any, reference: Any, name: str) -> Any:
        need = Need(f'the output "{name}" of another stack', "use get_output, or check a preview")
        value = self.unknown_log.lacking(need)
        return pulumi.StackReferenceOutputDetails(value=value, secret_value=value)

    def _config_text(self, original: Any, config: Any, key: str, *more: Any) -> Any:
        self.read_config = True
        full_key, values = config.full_key(key), self.program["config"]
        what, answer = f"the config value {full_key}", f"give --answers a file with `config: {{'{full_key}': ...}}`"
        if values is None:
            return original(config, key, *more)
        if full_key in values:
            if holds_secret(values[full_key]):
                need = Need(f"{what}, which is encrypted", f"read it with require_secret, or {answer}")
                return self.unknown_log.lacking(need)
        elif full_key in self.program["varying_config"]:
            return self.unknown_log.lacking(Need(f"{what}, which depends on the stack", "give --stack"))
        elif self.program["has_environment"]:
            return self.unknown_log.lacking(Need(f"{what}, which an environment may set", answer))
        return original(config, key, *more)

    def _config_scalar(self, original: Any, config: Any, key: str, *more: Any) -> Any:
        text = config._get(key)
        return text if isinstance(text, UnknownValue) else original(config, key, *more)

    def _config_object(self, original: Any, config: Any, key: str, *more: Any) -> Any:
        text = config._get(key)
        if not isinstance(text, UnknownValue):
            return original(config, key, *more)
        return _with_secrets_as((self.program["config"] or {}).get(config.full_key(key), text), text)


def _plain_type(declared: Any) -> type | None:
    kind = get_origin(declared) or declared
    return next((each for each in PLAIN_TYPES if each is kind), {Sequence: list, Mapping: dict}.get(kind))


def _massage(original: Any, value: Any, seen: Any) -> Any:
    """Pulumi takes exports apart, and so starts the coroutines among them."""
    return None if isinstance(value, (Unknown, pulumi.CustomResource)) else original(value, seen)


def _sleep(original: Any, delay: float, *more: Any, **keywords: Any) -> Any:
    """A callback that waits for the real thing would wait for ever."""
    if delay >= _LONGEST_SLEEP:
        stop_if_guarded()
    return original(delay, *more, **keywords)


def _wrapping(owner: Any, name: str, wrapper: Callable[..., Any]) -> Any:
    original = getattr(owner, name)

    def wrapped(*arguments: Any, **keywords: Any) -> Any:
        return wrapper(original, *arguments, **keywords)

    return staticmethod(wrapped) if isinstance(inspect.getattr_static(owner, name), staticmethod) else wrapped


def _with_secrets_as(value: Any, lacking: UnknownValue) -> Any:
    if isinstance(value, list):
        return [_with_secrets_as(item, lacking) for item in value]
    if not isinstance(value, dict):
        return value
    return lacking if is_secret(value) else {key: _with_secrets_as(item, lacking) for key, item in value.items()}
