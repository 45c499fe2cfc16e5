"""Turns a preview's steps into resources, their old sides, and what the preview leaves out."""

import msgspec

from policypack.content.credentials import holds_credential
from policypack.dialects.pulumi.dialect import PULUMI_PREVIEW
from policypack.dialects.pulumi.urns import identity_of
from policypack.model.resource import Action, Change, Resource
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.decode import decode_resource
from policypack.provider.snapshot import PROVIDER_TYPE, is_spot_type
from policypack.sources.pulumi.json_output.documents import (
    NOTHING,
    Diagnostic,
    OldState,
    Prelude,
    State,
    Step,
    decode_inputs,
)
from policypack.sources.pulumi.json_output.states import resource_of, source_of
from policypack.support.errors import InputError
from policypack.support.text import count_of

_ACTIONS: dict[str, Action] = {"update": "update", "replace": "replace", "create-replacement": "replace"}
_EMPTY = (NOTHING, msgspec.Raw(b"{}"))


def with_default_provider(steps: list[Step], prelude: Prelude) -> list[Step]:
    """A preview has no step for it, but does list the `spotinst:*` config that sets it up."""
    config = prelude.config if isinstance(prelude.config, dict) else {}
    settings = {key: value for key, value in config.items() if key.startswith("spotinst:")}
    references = (step.provider for step in steps if f"{PROVIDER_TYPE}::default" in step.provider)
    if not settings or not (urn := next(references, "").rpartition("::")[0]):
        return steps
    inputs = msgspec.json.encode({key.rpartition(":")[2]: value for key, value in settings.items()})
    return [Step("create", new_state=State(urn, PROVIDER_TYPE, inputs=msgspec.Raw(inputs))), *steps]


def read_preview(
    name: str, steps: list[Step], errors: list[Diagnostic], changes: dict[str, float] | None, *, streamed: bool
) -> Source:
    states: dict[str, State] = {}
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
    source = source_of(name, states.values(), PULUMI_PREVIEW, has_options=not streamed)
    source.is_preview = True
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
            f"the preview failed, so resources may be missing{first_line(errors[0].message)}", name
        )
    return source


def _add_old_sides(source: Source, steps: list[Step]) -> None:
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
        if old.external or old.inputs == NOTHING:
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


def _old_resource(old: OldState) -> Resource:
    state = State(old.urn, old.type, old.id, inputs=old.inputs, property_dependencies=old.property_dependencies)
    state.source_position = old.source_position
    resource = resource_of(state, PULUMI_PREVIEW, has_options=True)
    # The program has changed since, so the old line would point at the wrong code.
    resource.origin = resource.origin and Span(resource.origin.file)
    return resource


def _saved(old: OldState) -> Resource | None:
    if not (outputs := decode_inputs(old.outputs)):
        return None
    saved = decode_resource(identity_of(old.urn, old.type), outputs, PULUMI_PREVIEW)
    saved.inputs = {key: value for key, value in saved.inputs.items() if key in outputs}  # Without the defaults.
    return saved


def _is_not_targeted(new: State, old: OldState | None) -> bool:
    """Nothing marks such a step. But a resource that exists is a copy of its old state, and a new one has no inputs."""
    if not new.custom or new.id or not old or not is_spot_type(new.type):
        return False
    return new.outputs not in _EMPTY if old.id else new.inputs in _EMPTY and new.type != PROVIDER_TYPE


def first_line(message: str) -> str:
    """Only the first line: the rest is a program's own output, which may hold anything."""
    line = message.strip().partition("\n")[0].removeprefix("error: ").rstrip(": ")[:200]
    return f" ({line})" if line and not holds_credential(line) else ""
