"""Turns the resource states of a deployment or a preview into resources."""

import re
from collections.abc import Iterable
from functools import partial
from urllib.parse import unquote

import msgspec

from policypack.dialects.pulumi.dialect import PULUMI
from policypack.dialects.pulumi.urns import identity_of, stack_of
from policypack.model.dialect import Dialect
from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.decode import decode_resource, deferred_neighbour
from policypack.provider.neighbours import neighbour_type
from policypack.provider.snapshot import is_spot_type
from policypack.sources.pulumi.json_output.documents import (
    Deployment,
    Frame,
    State,
    decode_inputs,
)

_IN_LIBRARY = re.compile("site-packages/|node_modules/")
# The resources of a YAML program are built by Go code in Pulumi's language host.
_YAML_HOST_FILE = re.compile(r"(?:^|/)pulumiyaml/[^/]{1,100}\.go$")
_decode_dependencies = msgspec.json.Decoder(dict[str, list[str] | None] | None).decode


def read_deployment(name: str, deployment: Deployment) -> Source:
    states = deployment.resources or []
    # An update that was interrupted may have created these.
    pending = {
        each.resource.urn: each.resource for each in deployment.pending_operations or () if each.type == "creating"
    }
    for state in states if pending else ():
        pending.pop(state.urn, None)
    source = source_of(name, [*states, *pending.values()], PULUMI)
    if source.stack and source.stack.stack:
        source.stack = source.stack._replace(organization=_organization(deployment))
    return source


def _organization(deployment: Deployment) -> str | None:
    """A state names its organization only if Pulumi Cloud encrypts its secrets."""
    match deployment.secrets_providers:
        case {"type": "service", "state": {"owner": str(owner)}} if owner:
            return owner
    return None


def source_of(name: str, states: Iterable[State], dialect: Dialect, *, has_options: bool = True) -> Source:
    source = Source(name)
    neighbours: list[State] = []
    for state in states:
        source.stack = source.stack or stack_of(state.urn)
        if state.external or state.delete:
            continue
        if is_spot_type(state.type):
            source.resources.append(resource_of(state, dialect, has_options))
        elif neighbour_type(state.type):
            neighbours.append(state)
    for state in neighbours if source.resources else ():
        decode = partial(resource_of, state, dialect, has_options)
        source.resources.append(deferred_neighbour(identity_of(state.urn, state.type), state.id, decode))
    source.stack = source.stack or StackName()
    return source


def resource_of(state: State, dialect: Dialect, has_options: bool) -> Resource:
    dependencies = _decode_dependencies(state.property_dependencies) or {}
    return decode_resource(
        identity_of(state.urn, state.type),
        decode_inputs(state.inputs) or {},
        dialect,
        id=state.id,
        ignore_changes=state.ignore_changes or () if has_options else None,
        dependencies={key: urns for key, urns in dependencies.items() if urns} if has_options else None,
        aliases=state.aliases or (),
        origin=_origin(state),
    )


def _origin(state: State) -> Span | None:
    """Where the user's own code builds the resource, from `project:///main.py#12` or `file:///main.ts#12,5`."""
    position = state.source_position
    if _IN_LIBRARY.search(position):
        callers = (
            frame.source_position for frame in msgspec.json.decode(state.stack_trace, type=list[Frame] | None) or ()
        )
        position = next((p for p in callers if p and not _IN_LIBRARY.search(p)), position)
    file, _, line = position.rpartition("#")
    line = line.partition(",")[0]
    if not file or not (line.isascii() and line.isdigit() and len(line) < 10):
        return None
    file = unquote(file.removeprefix("project:///").removeprefix("file://"))
    return Span(file, int(line)) if file and not _YAML_HOST_FILE.search(file) else None
