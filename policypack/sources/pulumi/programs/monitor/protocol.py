"""The messages of Pulumi's protocol, and a gRPC server for them."""

import importlib.util
import math
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

import grpc
from google.protobuf import json_format, message_factory

from policypack.dialects.pulumi.wire import UNKNOWN_TEXT
from policypack.sources.pulumi.programs.transforms import CHANNEL_OPTIONS

# Threads are started as they are needed. A transform that calls an invoke needs one while its resource holds another.
_MOST_THREADS = 4096


def _load(name: str) -> Any:
    """From the SDK's folder, but without the SDK, which takes several times as long to import."""
    package = f"{__name__}_files"
    if package not in sys.modules:
        sdk = PathFinder.find_spec("pulumi")
        assert sdk
        assert sdk.origin
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(Path(sdk.origin).with_name("runtime") / "proto")]
        sys.modules[package] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{package}.{name}")


resource_pb2, callback_pb2, engine_pb2 = map(_load, ("resource_pb2", "callback_pb2", "engine_pb2"))


def plain(struct: Any) -> dict[str, Any]:
    """JSON has no NaN, which JavaScript makes of arithmetic on a value that it lacks."""
    return {key: _plain_value(value) for key, value in struct.fields.items()}


def _plain_value(value: Any) -> Any:
    kind = value.WhichOneof("kind")
    if kind == "struct_value":
        return plain(value.struct_value)
    if kind == "list_value":
        return list(map(_plain_value, value.list_value.values))
    if kind == "number_value":
        number = value.number_value
        return UNKNOWN_TEXT if not math.isfinite(number) else int(number) if number.is_integer() else number
    return None if kind in (None, "null_value") else getattr(value, kind)


@contextmanager
def serving(handlers: dict[str, Callable[[Any], dict[str, Any] | None]]) -> Iterator[int]:
    """Yields the port. A handler, by the name of its call, takes the request and returns the reply's fields."""
    services = (
        resource_pb2.DESCRIPTOR.services_by_name["ResourceMonitor"],
        engine_pb2.DESCRIPTOR.services_by_name["Engine"],
    )
    threads = ThreadPoolExecutor(_MOST_THREADS)
    server = grpc.server(threads, options=[*CHANNEL_OPTIONS, ("grpc.so_reuseport", 0)])
    for service in services:
        methods = {each.name: _method(each, handlers[each.name]) for each in service.methods if each.name in handlers}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service.full_name, methods)])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield port
    finally:
        server.stop(None).wait()
        threads.shutdown()


def _method(method: Any, handler: Callable[[Any], dict[str, Any] | None]) -> Any:
    request_type, reply_type = map(message_factory.GetMessageClass, (method.input_type, method.output_type))

    def reply(request: bytes, context: Any) -> bytes:
        try:
            fields = handler(request_type.FromString(request)) or {}
        except Exception as error:  # The program gets it, as it would get the engine's, and gRPC logs nothing.
            context.abort(grpc.StatusCode.UNKNOWN, error.details() if isinstance(error, grpc.Call) else str(error))
        return bytes(json_format.ParseDict(fields, reply_type()).SerializeToString())

    return grpc.unary_unary_rpc_method_handler(reply)
