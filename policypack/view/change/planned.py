"""The two sides of one change, and what differs between them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from policypack.model.input_path import InputPath
from policypack.model.resource import UNKNOWN, Action, Change, Resource
from policypack.provider.changes import change_table
from policypack.provider.edits import Answer, Edits
from policypack.provider.schema import EACH, find_type, path_parts
from policypack.view.field import Field, Undecided, decided
from policypack.view.stack import Stack


class PlannedChange:
    def __init__(self, resource: Resource, change: Change) -> None:
        self.table, self.edits = change_table(resource.type), Edits(resource, change)
        self.is_retained, self.compares_code = change.is_retained, change.compares_code
        self.listed_edits = change.edited_inputs
        self.answers: dict[str, Answer] = {} if change.action == "delete" else self.edits.answers()
        """Each top-level input that is edited (True) or may be (None)."""
        self.action: Action = change.action
        if change.action == "update":
            if any(self.answers.get(key) for key in self.table.replaces):
                self.action = "replace"
            else:  # Had one of these changed, the tool would not have planned an update.
                self.answers = {key: answer for key, answer in self.answers.items() if key not in self.table.replaces}
        # What is secret on one side is hidden on every side.
        secrets = resource.secrets | change.old.secrets
        old = replace(change.old, secrets=secrets)
        saved = change.saved and replace(change.saved, secrets=secrets | change.saved.secrets)
        if secrets != resource.secrets or secrets != change.old.secrets:
            resource = replace(resource, secrets=secrets, change=replace(change, old=old))
        self.new, self.old, self.saved = Field.root(resource), Field.root(old), saved and Field.root(saved)

    @property
    def is_update(self) -> bool:
        return self.action == "update"

    @property
    def deletes_old(self) -> bool:
        return not self.is_update and not self.is_retained

    @cached_property
    def edited(self) -> list[str]:
        """The top-level inputs that are known to be edited."""
        return [key for key, answer in self.answers.items() if answer]

    def is_edited(self, path: str | InputPath) -> bool:
        parts = path_parts(path) if isinstance(path, str) else path
        answer = self.answers.get(str(parts[0]), False)
        if answer is not False and len(parts) > 1:
            answer = self.edits.is_edited(parts)
        if answer is None:
            raise self.undecided(str(parts[0]))
        return answer

    def undecided(self, key: str) -> Undecided:
        """What to raise when there is no telling whether a top-level input is edited."""
        return Undecided(next(_unknowns(self.new[key]), None) or next(_unknowns(self.old[key]), self.new[key]))

    def deployed(self, path: str) -> Field:
        """The value that Spot last reported, if the source shows it, else the old input."""
        saved = self.saved and field_at(self.saved, path)
        return saved if saved and saved.raw is not None else field_at(self.old, path)


def planned_change(stack: Stack, resource: Resource) -> PlannedChange:
    """The resource must have a change."""
    return stack.index(_planned_changes)[resource.address, _is_deleted(resource)]


def planned_changes(stack: Stack) -> list[PlannedChange]:
    return list(stack.index(_planned_changes).values())


def those_that(test: Callable[[str], bool], paths: Iterable[str]) -> Iterator[str]:
    """Only after the last does one that the test cannot decide make the check undecided."""
    return (path for path, holds in decided(lambda path: (path, test(path)), paths) if holds)


def field_at(root: Field, path: str) -> Field:
    """The path goes through the first item of each list, as the provider reads no other."""
    for key in path_parts(path):
        root = next(iter(root.items()), root.absent_item()) if key == EACH else root[key]
    return root


def _planned_changes(stack: Stack) -> dict[tuple[str, bool], PlannedChange]:
    return {
        (resource.address, _is_deleted(resource)): PlannedChange(resource, resource.change)
        for resource in stack.changed
        if resource.change and find_type(resource.type)
    }


def _is_deleted(resource: Resource) -> bool:
    return resource.change is not None and resource.change.action == "delete"


def _unknowns(field: Field) -> Iterator[Field]:
    if field.raw is UNKNOWN:
        yield field
    elif isinstance(field.raw, dict | list):
        for inner in field.items() if EACH in field.schema.children else map(field.__getitem__, field.raw):
            yield from _unknowns(inner)
