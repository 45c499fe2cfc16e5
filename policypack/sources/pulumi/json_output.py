"""Reads `pulumi preview --json`, as a document or an event stream, `pulumi stack export` and a checkpoint."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any
from urllib.parse import unquote

import msgspec

from policypack.content.credentials import holds_credential
from policypack.dialects.pulumi.dialect import PULUMI, PULUMI_PREVIEW
from policypack.dialects.pulumi.urns import identity_of, stack_of
from policypack.model.dialect import Dialect
from policypack.model.identity import StackName
from policypack.model.resource import Action, Change, Resource
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.decode import decode_resource, deferred_neighbour
from policypack.provider.neighbours import neighbour_type
from policypack.provider.snapshot import PROVIDER_TYPE, is_spot_type
from policypack.sources.pulumi.console_lines import is_event_stream, split_console_lines
from policypack.support.errors import InputError
from policypack.support.jsonfile import TOO_DEEP, decode_json
from policypack.support.text import count_of

_NOT_PULUMI = "is not the output of `pulumi preview --json` or `pulumi stack export`"
_LIBRARY_FOLDERS = ("site-packages/", "node_modules/")
# The resources of a YAML program are built by Go code in Pulumi's language host.
_YAML_HOST_FILE = re.compile(r"(?:^|/)pulumiyaml/[^/]{1,100}\.go$")
_ACTIONS: dict[str, Action] = {"update": "update", "replace": "replace", "create-replacement": "replace"}
_NOTHING = msgspec.Raw(b"null")
_EMPTY = (_NOTHING, msgspec.Raw(b"{}"))
_decode_inputs = msgspec.json.Decoder(dict[str, Any] | None).decode
_decode_dependencies = msgspec.json.Decoder(dict[str, list[str] | None] | None).decode


class NotPulumiOutput(InputError):
    """Valid JSON of another kind, which a search of a folder passes over."""


class _Part(msgspec.Struct, rename="camel", gc=False):
    """Fields that are not named, such as outputs, are skipped without being built. Raw ones are built on demand."""


class _Frame(_Part):
    source_position: str = ""


class _State(_Part):
    urn: str
    type: str
    id: str | None = None
    custom: bool = False
    inputs: msgspec.Raw = _NOTHING
    outputs: msgspec.Raw = _NOTHING
    property_dependencies: msgspec.Raw = _NOTHING
    ignore_changes: tuple[str, ...] | None = None
    source_position: str = ""
    stack_trace: msgspec.Raw = _NOTHING
    external: bool = False
    delete: bool = False
    aliases: tuple[str, ...] | None = None


class _OldState(_Part):
    id: str | None = None
    urn: str = ""
    type: str = ""
    inputs: msgspec.Raw = _NOTHING
    outputs: msgspec.Raw = _NOTHING
    property_dependencies: msgspec.Raw = _NOTHING
    source_position: str = ""
    external: bool = False
    retain_on_delete: bool = False
    pending_replacement: bool = False


class _Step(_Part):
    op: str
    urn: str = ""
    provider: str = ""
    new_state: _State | None = None
    old_state: _OldState | None = None
    new: _State | None = None
    old: _OldState | None = None
    diff_reasons: frozenset[str] | None = None
    diffs: frozenset[str] | None = None


class _Diagnostic(_Part):
    severity: str = ""
    message: str = ""


class _Operation(_Part):
    resource: _State
    type: str = ""


class _Deployment(_Part):
    resources: list[_State] | None = None
    pending_operations: list[_Operation] | None = msgspec.field(name="pending_operations", default=None)
    manifest: msgspec.Raw = _NOTHING
    secrets_providers: Any = msgspec.field(name="secrets_providers", default=None)


class _Checkpoint(_Part):
    stack: str = ""
    latest: _Deployment | None = None


class _Prelude(_Part):
    config: dict[str, Any] | str | None = None
    """Text in our own JSON report, which may lie in a folder that is searched."""


class _Document(_Prelude):
    steps: list[_Step] | None = None
    diagnostics: list[_Diagnostic] | None = None
    change_summary: dict[str, float] | None = None
    deployment: _Deployment | None = None
    checkpoint: _Checkpoint | None = None


class _StepEvent(_Part):
    metadata: _Step


class _Summary(_Part):
    resource_changes: dict[str, float] | None = None
    result: str = ""


class _Event(_Part):
    sequence: int
    prelude_event: _Prelude | None = None
    resource_pre_event: _StepEvent | None = None
    diagnostic_event: _Diagnostic | None = None
    summary_event: _Summary | None = None


def read_pulumi_json(text: str, name: str) -> Source:
    text, console_lines = split_console_lines(text)
    try:
        source = _read_stream(text, name) if is_event_stream(text) else _read_document(text, name)
    except msgspec.ValidationError as error:
        # Whatever speaks of URNs was meant to be Pulumi's, so a folder search must not pass over it.
        kind = InputError if "urn:pulumi:" in text else NotPulumiOutput
        raise kind(f"{_NOT_PULUMI}: {error}", name) from None
    except RecursionError:
        raise InputError(TOO_DEEP, name) from None
    if not source.error and (said := next((line for line in console_lines if line.startswith("error:")), None)):
        source.error = InputError(f"Pulumi reported an error, so resources may be missing{_first_line(said)}", name)
    return source


def _read_document(text: str, name: str) -> Source:
    document = decode_json(text, _Document, name)
    if document.deployment and (document.deployment.resources is not None or document.deployment.manifest != _NOTHING):
        return _deployed(name, document.deployment)
    if document.checkpoint and (document.checkpoint.latest or document.checkpoint.stack):
        return _deployed(name, document.checkpoint.latest or _Deployment())
    errors = [diagnostic for diagnostic in document.diagnostics or () if diagnostic.severity == "error"]
    if not (document.steps or errors or document.change_summary is not None):
        raise NotPulumiOutput(_NOT_PULUMI, name)
    steps = _with_default_provider(document.steps or [], document)
    return _preview(name, steps, errors, document.change_summary, streamed=False)


def _deployed(name: str, deployment: _Deployment) -> Source:
    states = deployment.resources or []
    # An update that was interrupted may have created these.
    pending = {
        each.resource.urn: each.resource for each in deployment.pending_operations or () if each.type == "creating"
    }
    for state in states if pending else ():
        pending.pop(state.urn, None)
    source = _source(name, [*states, *pending.values()], PULUMI)
    if source.stack and source.stack.stack:
        source.stack = source.stack._replace(organization=_organization(deployment))
    return source


def _organization(deployment: _Deployment) -> str | None:
    """A state names its organization only if Pulumi Cloud encrypts its secrets."""
    match deployment.secrets_providers:
        case {"type": "service", "state": {"owner": str(owner)}} if owner:
            return owner
    return None


def _read_stream(text: str, name: str) -> Source:
    lines = enumerate(text.split("\n"), 1)
    events = [decode_json(line, _Event, name, number) for number, line in lines if line.strip()]
    steps = [event.resource_pre_event.metadata for event in events if event.resource_pre_event]
    errors = [said for event in events if (said := event.diagnostic_event) and said.severity == "error"]
    summary = next((event.summary_event for event in events if event.summary_event), None)
    if summary is None and not errors:
        raise InputError("is cut off: the preview's events end before its summary", name)
    if summary and summary.result not in ("", "succeeded"):
        errors.append(_Diagnostic(message=f"its result is {summary.result}"))
    steps = _with_default_provider(steps, events[0].prelude_event or _Prelude())
    return _preview(name, steps, errors, summary.resource_changes if summary else None, streamed=True)


def _with_default_provider(steps: list[_Step], prelude: _Prelude) -> list[_Step]:
    """A preview has no step for it, but does list the `spotinst:*` config that sets it up."""
    config = prelude.config if isinstance(prelude.config, dict) else {}
    settings = {key: value for key, value in config.items() if key.startswith("spotinst:")}
    references = (step.provider for step in steps if f"{PROVIDER_TYPE}::default" in step.provider)
    if not settings or not (urn := next(references, "").rpartition("::")[0]):
        return steps
    inputs = msgspec.json.encode({key.rpartition(":")[2]: value for key, value in settings.items()})
    return [_Step("create", new_state=_State(urn, PROVIDER_TYPE, inputs=msgspec.Raw(inputs))), *steps]


def _preview(
    name: str, steps: list[_Step], errors: list[_Diagnostic], changes: dict[str, float] | None, *, streamed: bool
) -> Source:
    states: dict[str, _State] = {}
    is_targeted = False
    for step in steps:  # A replacement takes several steps for one resource.
        state, old = step.new_state or step.new, step.old_state or step.old
        if state and step.op == "same" and _is_not_targeted(state, old):
            is_targeted = True
            if state.inputs in _EMPTY:
                continue
        if state and not step.op.startswith(("read", "refresh", "delete", "discard", "remove")):
            state.id = state.id or (old.id if old and step.op in ("same", "update") else None)
            states[state.urn] = state
    source = _source(name, states.values(), PULUMI_PREVIEW, has_options=not streamed)
    _add_old_sides(source, steps)
    left_out = int((changes or {}).get("same", 0)) - sum(step.op == "same" for step in steps)
    if left_out > 0:
        source.add_gap(
            f"the preview left out {count_of(left_out, 'unchanged resource')}, which went unchecked",
            "run it with --show-sames",
        )
    if is_targeted:
        source.add_gap(
            "the preview was made with --target or --exclude, so it lacks the new inputs of some resources",
            "run it on the whole stack",
        )
    if errors:
        source.stack = source.stack if states else None  # With no step at all, nothing was checked.
        source.error = InputError(
            f"the preview failed, so resources may be missing{_first_line(errors[0].message)}", name
        )
    return source


def _add_old_sides(source: Source, steps: list[_Step]) -> None:
    resources = {resource.address: resource for resource in source.resources}
    deleted_first: set[str] = set()
    for step in steps:
        old, state = step.old_state or step.old, step.new_state or step.new
        if not old or (step.op == "same" and old.urn == step.urn):
            continue
        if not is_spot_type(old.type) or old.type == PROVIDER_TYPE:
            continue
        resource = resources.get(state.urn if state else old.urn)
        if resource and old.urn != resource.address and old.urn not in resource.aliases:
            resource.aliases += (old.urn,)  # An event stream does not list them.
        if old.external or old.inputs == _NOTHING:
            continue
        if step.op == "delete" and not resource:
            source.add_deleted(_old_resource(old), is_retained=old.retain_on_delete)
        elif step.op == "delete-replaced":
            deleted_first.add(old.urn)
        elif resource and not resource.change and (action := _ACTIONS.get(step.op)):
            if action == "replace" and (old.pending_replacement or old.urn in deleted_first):
                action = "delete-before-replace"
            resource.change = Change(
                action,
                _old_resource(old),
                is_retained=old.retain_on_delete and action != "update",
                saved=_saved(old) if action == "update" else None,
                edited_inputs=step.diff_reasons or step.diffs or None,
            )


def _old_resource(old: _OldState) -> Resource:
    state = _State(old.urn, old.type, old.id, inputs=old.inputs, property_dependencies=old.property_dependencies)
    state.source_position = old.source_position
    resource = _resource(state, PULUMI_PREVIEW, has_options=True)
    # The program has changed since, so the old line would point at the wrong code.
    resource.origin = resource.origin and Span(resource.origin.file)
    return resource


def _saved(old: _OldState) -> Resource | None:
    if not (outputs := _decode_inputs(old.outputs)):
        return None
    saved = decode_resource(identity_of(old.urn, old.type), outputs, PULUMI_PREVIEW)
    saved.inputs = {key: value for key, value in saved.inputs.items() if key in outputs}  # Without the defaults.
    return saved


def _is_not_targeted(new: _State, old: _OldState | None) -> bool:
    """Nothing marks such a step. But a resource that exists is a copy of its old state, and a new one has no inputs."""
    if not new.custom or new.id or not old or not is_spot_type(new.type):
        return False
    return new.outputs not in _EMPTY if old.id else new.inputs in _EMPTY and new.type != PROVIDER_TYPE


def _first_line(message: str) -> str:
    """Only the first line: the rest is a program's own output, which may hold anything."""
    line = message.strip().partition("\n")[0].removeprefix("error: ").rstrip(": ")[:200]
    return f" ({line})" if line and not holds_credential(line) else ""


def _source(name: str, states: Iterable[_State], dialect: Dialect, *, has_options: bool = True) -> Source:
    source = Source(name)
    neighbours: list[_State] = []
    for state in states:
        source.stack = source.stack or stack_of(state.urn)
        if state.external or state.delete:
            continue
        if is_spot_type(state.type):
            source.resources.append(_resource(state, dialect, has_options))
        elif neighbour_type(state.type):
            neighbours.append(state)
    for state in neighbours if source.resources else ():
        decode = partial(_resource, state, dialect, has_options)
        source.resources.append(deferred_neighbour(identity_of(state.urn, state.type), state.id, decode))
    source.stack = source.stack or StackName()
    return source


def _resource(state: _State, dialect: Dialect, has_options: bool) -> Resource:
    dependencies = _decode_dependencies(state.property_dependencies) or {}
    return decode_resource(
        identity_of(state.urn, state.type),
        _decode_inputs(state.inputs) or {},
        dialect,
        id=state.id,
        ignore_changes=state.ignore_changes or () if has_options else None,
        dependencies={key: urns for key, urns in dependencies.items() if urns} if has_options else None,
        aliases=state.aliases or (),
        origin=_origin(state),
    )


def _origin(state: _State) -> Span | None:
    """Where the user's own code builds the resource, from `project:///main.py#12` or `file:///main.ts#12,5`."""
    position = state.source_position
    if any(folder in position for folder in _LIBRARY_FOLDERS):
        callers = (
            frame.source_position for frame in msgspec.json.decode(state.stack_trace, type=list[_Frame] | None) or ()
        )
        position = next((p for p in callers if p and not any(folder in p for folder in _LIBRARY_FOLDERS)), position)
    file, _, line = position.rpartition("#")
    line = line.partition(",")[0]
    if not file or not (line.isascii() and line.isdigit() and len(line) < 10):
        return None
    file = unquote(file.removeprefix("project:///").removeprefix("file://"))
    return Span(file, int(line)) if file and not _YAML_HOST_FILE.search(file) else None
