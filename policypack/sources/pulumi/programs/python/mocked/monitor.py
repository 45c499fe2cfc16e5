"""Takes the engine's place: records resources, and answers nothing that it does not know."""

from __future__ import annotations

import threading
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from google.protobuf import empty_pb2, json_format, struct_pb2
from pulumi.runtime import proto
from pulumi.runtime.mocks import MockMonitor
from pulumi.runtime.proto import callback_pb2, engine_pb2, resource_pb2
from pulumi.runtime.proto.resource_pb2_grpc import ResourceMonitorStub

from policypack.dialects.pulumi.registration import STACK_TYPE, make_urn
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, is_secret, secret
from policypack.sources.pulumi.programs.aliases import Aliases
from policypack.sources.pulumi.programs.messages import Built, Program
from policypack.sources.pulumi.programs.python.mocked.frames import Place, is_users, users_place
from policypack.sources.pulumi.programs.python.mocked.unknowns import CALLBACK, ON_WRONG_BRANCH
from policypack.sources.pulumi.programs.replies import UNANSWERED, answer_to
from policypack.sources.pulumi.programs.transforms import Transforms

_Stub: Any = ResourceMonitorStub  # Older SDKs offer transforms only to a monitor of this class.


class Engine:
    def __init__(self) -> None:
        self.errors: list[str] = []

    def Log(self, request: Any) -> None:
        if request.severity == engine_pb2.ERROR:
            self.errors.append(request.message)

    def RequirePulumiVersion(self, request: Any) -> None:
        pass


class Monitor(MockMonitor, _Stub):  # type: ignore[misc]
    def __init__(self, program: Program, placeholder: str) -> None:
        super().__init__(None)  # type: ignore[arg-type]  # Every call that would ask the mocks is overridden.
        self.stack, self.project, self.answers = program["stack"] or "", program["project"], program["answers"]
        self.placeholder, self._neighbour_types = placeholder, frozenset(program["neighbour_types"])
        self.built: dict[str, list[Built]] = {}
        self.remote_components: dict[tuple[str, str | None, int | None], None] = {}
        self._transforms, self._aliases = Transforms(resource_pb2, callback_pb2), Aliases(self.stack, self.project)
        self._lock = threading.Lock()

    def RegisterResource(self, request: Any) -> Any:
        urn = self._register(request)
        transforms, options = self._transforms.register(urn, request), self._transforms.options_of(request)
        self._aliases.register(urn, request, options.aliases)
        if request.remote:
            self.remote_components[(request.type, *_place_of(request))] = None
        is_read = (request.custom and "spotinst" in request.type) or request.type in self._neighbour_types
        if is_read and not ON_WRONG_BRANCH.get():
            self._add(self._built(urn, request, transforms, options))
        # In a preview, an id or an output that is not returned is unknown.
        secrets = {name: secret(UNKNOWN_TEXT) for name in request.additionalSecretOutputs}
        return resource_pb2.RegisterResourceResponse(urn=urn, object=_struct(secrets))

    def _add(self, built: Built) -> None:
        """Names that are made from different unknowns look the same here."""
        with self._lock:
            is_named_by_unknown = built["in_callback"] or self.placeholder in built["urn"]
            if built["urn"] in self.built and not is_named_by_unknown:
                raise ValueError(f"two resources have the URN {built['urn']}")
            self.built.setdefault(built["urn"], []).append(built)

    def ReadResource(self, request: Any) -> Any:
        return resource_pb2.ReadResourceResponse(urn=self._register(request))

    def RegisterStackTransform(self, request: Any) -> Any:
        self._transforms.of_stack.append(request)
        return empty_pb2.Empty()

    def RegisterStackInvokeTransform(self, request: Any) -> Any:
        self._transforms.of_invokes.append(request)
        return empty_pb2.Empty()

    def Invoke(self, request: Any) -> Any:
        if request.tok == "pulumi:pulumi:getResource":
            return super().Invoke(request)  # type: ignore[no-untyped-call]
        arguments = json_format.MessageToDict(self._transforms.arguments_of(request))
        response: Any = getattr(resource_pb2, "ResourceInvokeResponse", proto.InvokeResponse)
        return response(**{"return": _struct(answer_to(request.tok, arguments, self.answers) or {UNANSWERED: True})})

    def Call(self, request: Any) -> Any:
        """A resource's method. One unknown makes the whole result unknown."""
        response: Any = proto.CallResponse
        return response(**{"return": _struct({UNANSWERED: UNKNOWN_TEXT})})

    def _register(self, request: Any) -> str:
        parent = "" if request.type == STACK_TYPE else request.parent
        urn = make_urn(self.stack, self.project, parent, request.type, request.name)
        self.resources[urn] = MockMonitor.ResourceRegistration(urn, "", {})
        return urn

    def _built(self, urn: str, request: Any, transforms: list[Any], options: Any) -> Built:
        texts: dict[tuple[str | int, ...], str] = {}
        inputs = _without_texts(json_format.MessageToDict(request.object), (), texts)
        for transform in transforms:
            properties, options = self._transforms.call(transform, request, _struct(inputs), options)
            inputs = _without_texts(json_format.MessageToDict(properties), (), texts)
        file, line = _place_of(request)
        return Built(
            urn=urn,
            type=request.type,
            inputs=inputs,
            unknown_texts=[(list(path), text) for path, text in texts.items()],
            dependencies={key: sorted(each.urns) for key, each in request.propertyDependencies.items() if each.urns},
            ignore_changes=list(options.ignore_changes),
            aliases=self._aliases.register(urn, request, options.aliases),
            replace_on_changes=list(options.replace_on_changes),
            delete_before_replace=options.delete_before_replace,
            retain_on_delete=options.retain_on_delete,
            default_provider_version="" if request.provider else request.version,
            in_callback=bool(CALLBACK.get()),
            file=file,
            line=line,
            callers=[place for place in _places_of(request) if is_users(place[0])][1:],
        )


def _place_of(request: Any) -> Place:
    return users_place(_places_of(request))


def _places_of(request: Any) -> list[tuple[str, int]]:
    callers = [frame.pc for frame in request.stackTrace.frames] if hasattr(request, "stackTrace") else []
    return [(url2pathname(urlparse(each.uri).path), each.line) for each in (request.sourcePosition, *callers)]


def _without_texts(value: Any, path: tuple[str | int, ...], texts: dict[tuple[str | int, ...], str]) -> Any:
    """Moves the text that follows the mark of an unknown to `texts`, unless it is part of a secret."""
    if isinstance(value, dict):
        kept = {} if is_secret(value) else texts
        return {key: _without_texts(item, (*path, key), kept) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_texts(item, (*path, index), texts) for index, item in enumerate(value)]
    if isinstance(value, str) and value.startswith(UNKNOWN_TEXT) and value != UNKNOWN_TEXT:
        texts[path] = value.removeprefix(UNKNOWN_TEXT)
        return UNKNOWN_TEXT
    return value


def _struct(values: dict[str, Any]) -> Any:
    return json_format.ParseDict(values, struct_pb2.Struct())
