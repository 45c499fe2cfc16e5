"""Stands in for the Spot provider: it fills in the defaults and creates nothing.

Unlike the real one it validates nothing, converts no type and makes up no name.
"""

import hashlib
from importlib.metadata import version

from google.protobuf import empty_pb2, json_format, struct_pb2
from plugin import serve
from pulumi.runtime.proto import plugin_pb2, provider_pb2, provider_pb2_grpc

from policypack.provider.behaviour import behaviour_of
from policypack.provider.schema import EACH, path_parts


def fill(value, steps, default):
    if steps[0] == EACH:
        for item in value if isinstance(value, list) else ():
            fill(item, steps[1:], default)
    elif isinstance(value, dict) and steps[1:]:
        fill(value.get(steps[0]), steps[1:], default)
    elif isinstance(value, dict) and value.get(steps[0]) is None:
        value[steps[0]] = default
        value.setdefault("__defaults", []).append(steps[0])


class Provider(provider_pb2_grpc.ResourceProviderServicer):
    def GetPluginInfo(self, request, context):
        return plugin_pb2.PluginInfo(version=version("pulumi-spotinst"))

    def Configure(self, request, context):
        return provider_pb2.ConfigureResponse(supportsPreview=True)

    def Cancel(self, request, context):
        return empty_pb2.Empty()

    def Check(self, request, context):
        inputs = json_format.MessageToDict(request.news) | {"__defaults": []}
        for path, default in behaviour_of(request.type).defaults.items():
            if default:  # The real provider leaves out a default of false or 0.
                fill(inputs, path_parts(path), default)
        return provider_pb2.CheckResponse(inputs=json_format.ParseDict(inputs, struct_pb2.Struct()))

    def Diff(self, request, context):
        return provider_pb2.DiffResponse()

    def Create(self, request, context):
        made = "" if request.preview else "o-" + hashlib.sha256(request.urn.encode()).hexdigest()[:8]
        return provider_pb2.CreateResponse(id=made, properties=request.properties)

    def Delete(self, request, context):
        return empty_pb2.Empty()

    def Update(self, request, context):
        return provider_pb2.UpdateResponse(properties=request.news)


serve(provider_pb2_grpc.add_ResourceProviderServicer_to_server, Provider())
