"""Applies a program's transforms as the engine does, by calling back into the program."""

from __future__ import annotations

from typing import Any

import grpc

CHANNEL_OPTIONS = [
    ("grpc.enable_http_proxy", 0),
    ("grpc.max_receive_message_length", -1),
    ("grpc.max_send_message_length", -1),
]


class Transforms:
    def __init__(self, resource_pb2: Any, callback_pb2: Any) -> None:
        """It takes the modules of Pulumi's protocol, which the caller has loaded in its own way."""
        self._resources, self._callbacks = resource_pb2, callback_pb2
        self._inherited: dict[str, list[Any]] = {}
        self.of_stack: list[Any] = []
        self.of_invokes: list[Any] = []

    def register(self, urn: str, request: Any) -> list[Any]:
        """Returns those that apply to the resource: its own, then its ancestors', then the stack's."""
        self._inherited[urn] = [*request.transforms, *self._inherited.get(request.parent, ())]
        return [*self._inherited[urn], *self.of_stack]

    def options_of(self, request: Any) -> Any:
        return self._resources.TransformResourceOptions(
            depends_on=request.dependencies,
            protect=request.protect or None,
            ignore_changes=request.ignoreChanges,
            replace_on_changes=request.replaceOnChanges,
            delete_before_replace=request.deleteBeforeReplace or None,
            retain_on_delete=request.retainOnDelete or None,
            version=request.version,
            aliases=[*request.aliases, *({"urn": urn} for urn in request.aliasURNs)],
            provider=request.provider,
            additional_secret_outputs=request.additionalSecretOutputs,
        )

    def call(self, transform: Any, request: Any, properties: Any, options: Any) -> tuple[Any, Any]:
        """Returns the properties and the options."""
        asked = self._resources.TransformRequest(
            type=request.type,
            name=request.name,
            custom=request.custom,
            parent=request.parent,
            properties=properties,
            options=options,
        )
        changed = self._resources.TransformResponse.FromString(self._call_back(transform, asked))
        return (
            changed.properties if changed.HasField("properties") else properties,
            changed.options if changed.HasField("options") else options,
        )

    def arguments_of(self, invoke: Any) -> Any:
        """Those that the provider would get."""
        arguments, options = invoke.args, {"provider": invoke.provider, "version": invoke.version}
        for transform in self.of_invokes:
            asked = self._resources.TransformInvokeRequest(token=invoke.tok, args=arguments, options=options)
            changed = self._resources.TransformInvokeResponse.FromString(self._call_back(transform, asked))
            arguments = changed.args if changed.HasField("args") else arguments
            options = changed.options if changed.HasField("options") else options
        return arguments

    def _call_back(self, transform: Any, asked: Any) -> Any:
        """The SDK has opened a local port for this."""
        sent = self._callbacks.CallbackInvokeRequest(token=transform.token, request=asked.SerializeToString())
        with grpc.insecure_channel(transform.target, options=CHANNEL_OPTIONS) as channel:
            reply: bytes = channel.unary_unary("/pulumirpc.Callbacks/Invoke")(sent.SerializeToString())
        return self._callbacks.CallbackInvokeResponse.FromString(reply).response
