"""Takes the engine's place: records resources, and answers nothing that it does not know."""

from __future__ import annotations

import threading
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

import grpc
from google.protobuf import empty_pb2, json_format, struct_pb2
from pulumi.runtime import proto
from pulumi.runtime.mocks import MockMonitor
from pulumi.runtime.proto import callback_pb2, callback_pb2_grpc, engine_pb2, resource_pb2
from pulumi.runtime.proto.resource_pb2_grpc import ResourceMonitorStub

from policypack.dialects.pulumi.registration import STACK_TYPE, make_urn
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, is_secret, secret
from policypack.sources.pulumi.programs.python.mocked.frames import Place, users_place
from policypack.sources.pulumi.programs.python.mocked.messages import Built, Program
from policypack.sources.pulumi.programs.python.mocked.unknowns import CALLBACK, ON_WRONG_BRANCH

UNANSWERED = "spotPolicyUnanswered"
"""The one key in the result of an invoke that has no answer."""

_Stub: Any = ResourceMonitorStub  # Older SDKs offer transforms only to a monitor of this class.
_CHANNEL_OPTIONS = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", -1)]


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
        self._inherited_transforms: dict[str, list[Any]] = {}
        self._transforms_of_stack: list[Any] = []
        self._lock = threading.Lock()

    def RegisterResource(self, request: Any) -> Any:
        urn = self._register(request)
        transforms = [*request.transforms, *self._inherited_transforms.get(request.parent, ())]
        self._inherited_transforms[urn] = transforms
        if request.remote:
            self.remote_components[(request.type, *_place_of(request))] = None
        is_read = (request.custom and "spotinst" in request.type) or request.type in self._neighbour_types
        if is_read and not ON_WRONG_BRANCH.get():
            self._add(self._built(urn, request, [*transforms, *self._transforms_of_stack]))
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
        self._transforms_of_stack.append(request)
        return empty_pb2.Empty()

    def RegisterStackInvokeTransform(self, request: Any) -> Any:
        return empty_pb2.Empty()

    def Invoke(self, request: Any) -> Any:
        if request.tok == "pulumi:pulumi:getResource":
            return super().Invoke(request)  # type: ignore[no-untyped-call]
        arguments = json_format.MessageToDict(request.args)
        results = (
            answer["result"]
            for answer in self.answers
            if _same_function(answer["function"], request.tok) and _includes(arguments, answer["arguments"])
        )
        response: Any = getattr(resource_pb2, "ResourceInvokeResponse", proto.InvokeResponse)
        return response(**{"return": _struct(next(results, {}) or {UNANSWERED: True})})

    def Call(self, request: Any) -> Any:
        """A resource's method. One unknown makes the whole result unknown."""
        response: Any = proto.CallResponse
        return response(**{"return": _struct({UNANSWERED: UNKNOWN_TEXT})})

    def _register(self, request: Any) -> str:
        parent = "" if request.type == STACK_TYPE else request.parent
        urn = make_urn(self.stack, self.project, parent, request.type, request.name)
        self.resources[urn] = MockMonitor.ResourceRegistration(urn, "", {})
        return urn

    def _built(self, urn: str, request: Any, transforms: list[Any]) -> Built:
        texts: dict[tuple[str | int, ...], str] = {}
        inputs = _without_texts(json_format.MessageToDict(request.object), (), texts)
        options = resource_pb2.TransformResourceOptions(ignore_changes=request.ignoreChanges)
        for transform in transforms:
            changed = _transformed(transform, request, _struct(inputs), options)
            if changed.HasField("properties"):
                inputs = _without_texts(json_format.MessageToDict(changed.properties), (), texts)
            options = changed.options if changed.HasField("options") else options
        file, line = _place_of(request)
        return Built(
            urn=urn,
            type=request.type,
            inputs=inputs,
            unknown_texts=[(list(path), text) for path, text in texts.items()],
            dependencies={key: sorted(each.urns) for key, each in request.propertyDependencies.items() if each.urns},
            ignore_changes=list(options.ignore_changes),
            default_provider_version="" if request.provider else request.version,
            in_callback=bool(CALLBACK.get()),
            file=file,
            line=line,
        )


def _place_of(request: Any) -> Place:
    callers = [frame.pc for frame in request.stackTrace.frames] if hasattr(request, "stackTrace") else []
    return users_place(
        (url2pathname(urlparse(each.uri).path), each.line) for each in (request.sourcePosition, *callers)
    )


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


def _transformed(transform: Any, request: Any, properties: Any, options: Any) -> Any:
    """Calls back into the program as the engine does, on the local port that the SDK has opened for this."""
    asked = resource_pb2.TransformRequest(
        type=request.type, name=request.name, custom=True, parent=request.parent, properties=properties, options=options
    )
    with grpc.insecure_channel(transform.target, options=_CHANNEL_OPTIONS) as channel:
        reply = callback_pb2_grpc.CallbacksStub(channel).Invoke(
            callback_pb2.CallbackInvokeRequest(token=transform.token, request=asked.SerializeToString())
        )
    return resource_pb2.TransformResponse.FromString(reply.response)


def _struct(values: dict[str, Any]) -> Any:
    return json_format.ParseDict(values, struct_pb2.Struct())


def _same_function(written: str, token: str) -> bool:
    """As in Pulumi YAML, `aws:ec2:getAmi` is short for `aws:ec2/getAmi:getAmi`, and `index` may be left out."""
    package, _, rest = token.partition(":")
    module, _, name = rest.partition(":")
    short = f"{package}:{module.partition('/')[0]}:{name}"
    return written in (token, short, short.replace(":index:", ":"))


def _includes(arguments: dict[str, Any], wanted: dict[str, Any]) -> bool:
    return all(key in arguments and arguments[key] == value for key, value in wanted.items())
