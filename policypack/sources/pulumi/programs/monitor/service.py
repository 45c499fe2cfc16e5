"""Answers a program's calls as the engine does in a first preview, except that it asks no provider."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from policypack.dialects.pulumi.registration import STACK_TYPE, make_urn
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT, secret
from policypack.sources.pulumi.programs.aliases import Aliases
from policypack.sources.pulumi.programs.messages import Built, Program
from policypack.sources.pulumi.programs.monitor.protocol import callback_pb2, engine_pb2, plain, resource_pb2
from policypack.sources.pulumi.programs.replies import UNANSWERED, answer_to
from policypack.sources.pulumi.programs.transforms import Transforms

STACK_REFERENCE = "pulumi:pulumi:StackReference"

# Without these, an SDK sends a plain id for a resource and a plain value for an Output, which is what the rules read.
_LEFT_OUT_FEATURES = ("resourceReferences", "outputValues")
_CALLS_WITH_NO_EFFECT = (
    "RegisterResourceOutputs",
    "RegisterResourceHook",
    "RegisterErrorHook",
    "SignalAndWaitForShutdown",
    "RequirePulumiVersion",
    "SetRootResource",
    "GetRootResource",
)
_UNKNOWN_RESULT = {UNANSWERED: UNKNOWN_TEXT}


class Monitor:
    """Its places are whole call stacks, as the SDK sends them."""

    def __init__(self, program: Program) -> None:
        self._stack, self._project, self._answers = program["stack"] or "", program["project"], program["answers"]
        self._neighbour_types = frozenset(program["neighbour_types"])
        self._transforms, self._aliases = Transforms(resource_pb2, callback_pb2), Aliases(self._stack, self._project)
        self.has_stack = False
        self.resources: list[Built] = []
        self.remote_components: list[Built] = []
        self.unanswered: set[str] = set()
        self.read_types: set[str] = set()
        self.errors: list[str] = []

    def handlers(self) -> dict[str, Callable[[Any], dict[str, Any] | None]]:
        return {
            **dict.fromkeys(_CALLS_WITH_NO_EFFECT, lambda _: None),
            "SupportsFeature": lambda request: {"hasSupport": request.id not in _LEFT_OUT_FEATURES},
            "RegisterResource": self._register,
            "ReadResource": self._read,
            "RegisterStackTransform": self._transforms.of_stack.append,
            "RegisterStackInvokeTransform": self._transforms.of_invokes.append,
            "RegisterPackage": lambda request: {"ref": request.name},
            "Invoke": self._invoke,
            "Call": lambda _: {"return": _UNKNOWN_RESULT},
            "Log": self._log,
        }

    def _urn_of(self, request: Any) -> str:
        return make_urn(self._stack, self._project, request.parent, request.type, request.name)

    def _register(self, request: Any) -> dict[str, Any]:
        self.has_stack |= request.type == STACK_TYPE
        urn, properties, options = self._urn_of(request), request.object, self._transforms.options_of(request)
        transforms = self._transforms.register(urn, request)
        is_read = (request.custom and "spotinst" in request.type) or request.type in self._neighbour_types
        for transform in transforms if is_read else ():
            properties, options = self._transforms.call(transform, request, properties, options)
        aliases = self._aliases.register(urn, request, options.aliases)
        if is_read or request.remote:
            positions = [frame.pc for frame in request.stackTrace.frames] or [request.sourcePosition]
            dependencies = request.propertyDependencies.items()
            (self.remote_components if request.remote else self.resources).append(
                Built(
                    urn=urn,
                    type=request.type,
                    inputs=plain(properties),
                    unknown_texts=[],
                    dependencies={key: sorted(each.urns) for key, each in dependencies if each.urns},
                    ignore_changes=list(options.ignore_changes),
                    aliases=aliases,
                    replace_on_changes=list(options.replace_on_changes),
                    delete_before_replace=options.delete_before_replace,
                    retain_on_delete=options.retain_on_delete,
                    default_provider_version="" if options.provider else options.version,
                    in_callback=False,
                    file=None,
                    line=None,
                    callers=[(url2pathname(urlparse(each.uri).path), each.line) for each in positions if each.uri],
                )
            )
        # In a preview, an id or an output that is not returned is unknown.
        return {"urn": urn, "object": {name: secret(UNKNOWN_TEXT) for name in options.additional_secret_outputs}}

    def _read(self, request: Any) -> dict[str, Any]:
        self.read_types.add(request.type)
        # Go's SDK takes an output that is missing from the map for unknown, but fails if there is no map.
        outputs = {"outputs": _UNKNOWN_RESULT} if request.type == STACK_REFERENCE else {}
        return {"urn": self._urn_of(request), "properties": outputs}

    def _invoke(self, request: Any) -> dict[str, Any]:
        answer = answer_to(request.tok, plain(self._transforms.arguments_of(request)), self._answers)
        if not answer:
            self.unanswered.add(request.tok)
        return {"return": answer or _UNKNOWN_RESULT}

    def _log(self, request: Any) -> None:
        if request.severity == engine_pb2.ERROR:
            self.errors.append(request.message)
