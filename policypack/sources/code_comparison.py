"""Gives a program's resources their old side from an earlier revision of the same program."""

from msgspec.structs import replace

from policypack.model.resource import Action, Change, Resource
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.changes import change_table
from policypack.provider.edits import Edits, option_parts
from policypack.provider.schema import find_type
from policypack.provider.snapshot import PROVIDER_TYPE, is_spot_type


def compare_with_base(source: Source, base_source: Source) -> None:
    """Both must be the same stack of the same program. A source that has an old side of its own is left as it is.

    A resource that only the base has counts as deleted, unless `source` is incomplete and may just not show it.
    """
    if source.deleted or any(resource.change or resource.id for resource in source.resources):
        return
    source.compares_code = True
    unpaired = {resource.address: resource for resource in base_source.resources if _is_compared(resource)}
    resources = list(filter(_is_compared, source.resources))
    pairs = [(resource, unpaired.pop(resource.address, None)) for resource in resources]
    for resource, old in pairs:
        old = old or next((unpaired.pop(alias) for alias in resource.aliases if alias in unpaired), None)
        if old and old.type == resource.type:
            resource.change = _change(resource, old)
    for old in unpaired.values() if source.complete else ():
        # Its places are in a temporary copy of the base revision.
        placeless = replace(old, origin=Span(source.name), input_origins=None, callers=())
        source.add_deleted(placeless, is_retained=old.lifecycle.retain_on_delete)


def _is_compared(resource: Resource) -> bool:
    return is_spot_type(resource.type) and resource.type != PROVIDER_TYPE and find_type(resource.type) is not None


def _change(resource: Resource, old: Resource) -> Change | None:
    change = Change("update", old, compares_code=True)
    edits = Edits(resource, change)
    if not (answers := edits.answers()):
        return None
    is_forced = any(answers.get(key) for key in change_table(resource.type).replaces)
    if is_forced or any(_is_asked_for(path, edits, answers) for path in resource.lifecycle.replace_on_changes):
        action: Action = "delete-before-replace" if resource.lifecycle.delete_before_replace else "replace"
        return replace(change, action=action, is_retained=old.lifecycle.retain_on_delete)
    return change


def _is_asked_for(path: str, edits: Edits, answers: dict[str, bool | None]) -> bool:
    """Whether an edit matches one path of the program's `replaceOnChanges`."""
    parts = option_parts(path)
    if parts[0] == "*":
        return any(answers.values())
    try:
        inner = ("[]" if part == "*" else int(part) if part.isdecimal() else part for part in parts[1:])
        return parts[0] in answers and bool(edits.is_edited((parts[0], *inner)))
    except KeyError:  # The path names no input.
        return False
