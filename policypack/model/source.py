"""What every reader returns."""

from typing import Literal

import msgspec

from policypack.model.identity import StackName
from policypack.model.resource import Change, Resource
from policypack.model.span import Span
from policypack.support.errors import InputError

STANDARD_INPUT = "standard input"

LeftOut = Literal["excluded", "unchanged"]


class Gap(msgspec.Struct, frozen=True):
    """Something that a run met and did not check."""

    reason: str
    fix: str
    place: Span | None
    stack: StackName
    """As far as it is known."""
    is_error: bool = False
    """The user named a folder that holds nothing else to check, so the run fails unless the config accepts the gap."""

    def __str__(self) -> str:
        return str(self.as_error())

    def as_error(self) -> InputError:
        return InputError(f"{self.reason}; {self.fix}", *self.place or ())


class Source(msgspec.Struct):
    """A reader cannot mark a source as incomplete except by saying why, with a gap or an error."""

    name: str
    resources: list[Resource] = []
    """The Spot resources and their neighbours: every type for which `is_worth_reading` is true."""
    stack: StackName | None = None
    """The stack that it describes, also when that has no Spot resource."""
    gaps: list[Gap] = []
    warnings: list[str] = []
    error: InputError | None = None
    """Why it could not be read, or not in full. The resources that were read are still checked."""
    project_stacks: tuple[str, ...] | None = None
    """For a program: the stacks that its project has files for. None for a preview or state."""
    module_folders: tuple[str, ...] = ()
    """For a Terraform plan: the folders of those of its modules that declare Spot resources."""
    is_preview: bool = False
    """A Pulumi preview, whose unknown inputs a pack checks again during the deploy."""
    is_skipped: bool = False
    """A folder search found the file, and it is of no kind that is checked. That is no gap."""
    deleted: list[Resource] = []
    """The Spot resources that the deploy deletes. Only change rules judge them, and they are not counted."""
    compares_code: bool = False
    """The old side of its changes is an earlier revision of the program, and not a deployed state."""

    base: "Source | None" = None
    """Under `--since`: the same source at the merge base, if that could be read. Its findings are excused."""
    left_out: LeftOut | None = None
    """Why it was not read, where the user asked for that. It is no gap."""

    @property
    def complete(self) -> bool:
        return not self.gaps and not self.error

    def without_resources(self) -> "Source":
        return msgspec.structs.replace(self, resources=[], deleted=[], base=None)

    def add_deleted(self, old: Resource, *, is_retained: bool = False) -> None:
        change = Change("delete", old, is_retained, compares_code=self.compares_code)
        self.deleted.append(msgspec.structs.replace(old, change=change))

    def add_gap(self, reason: str, fix: str, *, file: str | None = None, line: int | None = None) -> None:
        """`reason` says what went unchecked and `fix` what to do, each in lower case and with no full stop."""
        gap = Gap(reason, fix, Span(file or self.name, line), self.stack or StackName())
        if gap not in self.gaps:
            self.gaps.append(gap)
