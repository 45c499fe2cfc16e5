"""Changes the places where the SDK would hand a program None, or made-up text, for an unknown."""

from __future__ import annotations

import importlib
import inspect
import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import pulumi
from pulumi.output import Unknown
from pulumi.runtime import rpc

from policypack.dialects.pulumi.registration import holds_secret
from policypack.dialects.pulumi.wire import is_secret
from policypack.sources.pulumi.programs.python.mocked.frames import innermost_place
from policypack.sources.pulumi.programs.python.mocked.messages import Request
from policypack.sources.pulumi.programs.python.mocked.monitor import UNANSWERED
from policypack.sources.pulumi.programs.python.mocked.unknowns import UnknownLog, UnknownValue

_invokes: Any = importlib.import_module("pulumi.runtime.invoke")  # The package has a function of the same name.


class Patches:
    def __init__(self, request: Request, unknown_log: UnknownLog) -> None:
        self.request, self.unknown_log = request, unknown_log
        self.secrets: list[Any] = []
        self.formatted_outputs: dict[tuple[str | None, int | None], None] = {}
        self.read_config = False

    @contextmanager
    def applied(self) -> Iterator[None]:
        wrappers: list[tuple[Any, str, Callable[..., Any]]] = [
            (_invokes, "_invoke", self._invoke),
            (pulumi.runtime.stack, "massage", lambda *_: {}),  # It takes exports apart, and we need none of them.
            (pulumi.Output, "__str__", self._format_output),
            (pulumi.Output, "secret", self._secret),
            (Unknown, "__repr__", lambda *_: self.unknown_log.as_text("an output, which only a preview can show")),
            (pulumi.StackReference, "get_output_details", self._output_details),
            (pulumi.Config, "_get", self._config_text),
            *((pulumi.Config, f"_get_{kind}", self._config_scalar) for kind in ("bool", "int", "float")),
            (pulumi.Config, "_get_object", self._config_object),
        ]
        if self.request["stack"] is None:
            wrappers.append((pulumi, "get_stack", lambda _: self.unknown_log.as_text("its stack's name: give --stack")))
        if self.request["organization"] is None:
            need = "its organization's name: give --stack ORG/PROJECT/STACK"
            wrappers.append((pulumi, "get_organization", lambda _: self.unknown_log.as_text(need)))
        with ExitStack() as stack:
            for owner, name, wrapper in wrappers:
                stack.enter_context(patch.object(owner, name, _wrapping(owner, name, wrapper)))
            yield

    async def _invoke(self, original: Any, token: str, arguments: Any, options: Any, kind: Any, **more: Any) -> Any:
        result = await original(token, arguments, options, None, **more)
        answer = result.value if result.value and UNANSWERED not in result.value else None
        if answer is None and more.get("check_dependencies"):  # The form that gives an Output.
            return _invokes.InvokeResult(None, is_known=False)
        example = f"invokes: [{{function: '{token}', result: {{%s}}}}]"
        if kind is None:
            need = f"the result of the invoke {token}: give --answers a file with `{example % '...'}`"
            result.value = self.unknown_log.lacking(need) if answer is None else answer
            return result
        result.value = rpc.translate_output_properties(answer or {}, lambda name: name, kind)
        for field in inspect.signature(kind).parameters:
            written = getattr(getattr(getattr(kind, field, None), "fget", None), "_pulumi_name", field)
            if written not in (answer or {}):
                need = f"{written} from the invoke {token}: give --answers a file with `{example % f'{written}: ...'}`"
                pulumi.set(result.value, field, UnknownValue(self.unknown_log, need))
        if answer is None:
            self.unknown_log.handed_out[f"the result of the invoke {token}: give it with --answers"] = None
        return result

    def _format_output(self, *_: Any) -> str:
        self.formatted_outputs[innermost_place(traceback.extract_stack())] = None
        return self.unknown_log.as_text("the value of an Output that it formats as text: use apply or Output.format")

    def _secret(self, original: Any, val: Any) -> Any:
        self.secrets.append(val)
        if isinstance(val, UnknownValue):  # As an Output it is no likely cause of a crash.
            self.unknown_log.handed_out.pop(val._need, None)
        return original(val)

    async def _output_details(self, _: Any, reference: Any, name: str) -> Any:
        value = self.unknown_log.lacking(f'the output "{name}" of another stack: use get_output, or check a preview')
        return pulumi.StackReferenceOutputDetails(value=value, secret_value=value)

    def _config_text(self, original: Any, config: Any, key: str, *more: Any) -> Any:
        self.read_config = True
        full_key, values = config.full_key(key), self.request["config"]
        answer = f"give --answers a file with `config: {{'{full_key}': ...}}`"
        if values is None:
            return original(config, key, *more)
        if full_key in values:
            if holds_secret(values[full_key]):
                need = f"the config value {full_key}, which is encrypted: read it with require_secret, or {answer}"
                return self.unknown_log.lacking(need)
        elif full_key in self.request["varying_config"]:
            return self.unknown_log.lacking(f"the config value {full_key}, which depends on the stack: give --stack")
        elif self.request["has_environment"]:
            return self.unknown_log.lacking(f"the config value {full_key}, which an environment may set: {answer}")
        return original(config, key, *more)

    def _config_scalar(self, original: Any, config: Any, key: str, *more: Any) -> Any:
        text = config._get(key)
        return text if isinstance(text, UnknownValue) else original(config, key, *more)

    def _config_object(self, original: Any, config: Any, key: str, *more: Any) -> Any:
        text = config._get(key)
        if not isinstance(text, UnknownValue):
            return original(config, key, *more)
        return _with_secrets_as((self.request["config"] or {}).get(config.full_key(key), text), text)


def config_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"), sort_keys=True)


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
