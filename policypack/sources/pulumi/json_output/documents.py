"""The parts of Pulumi's JSON documents that we read."""

from typing import Any

import msgspec

NOTHING = msgspec.Raw(b"null")
decode_inputs = msgspec.json.Decoder(dict[str, Any] | None).decode


class _Part(msgspec.Struct, rename="camel", gc=False):
    """Fields that are not named, such as outputs, are skipped without being built. Raw ones are built on demand."""


class Frame(_Part):
    source_position: str = ""


class State(_Part):
    urn: str
    type: str
    id: str | None = None
    custom: bool = False
    inputs: msgspec.Raw = NOTHING
    outputs: msgspec.Raw = NOTHING
    property_dependencies: msgspec.Raw = NOTHING
    ignore_changes: tuple[str, ...] | None = None
    source_position: str = ""
    stack_trace: msgspec.Raw = NOTHING
    external: bool = False
    delete: bool = False
    aliases: tuple[str, ...] | None = None


class OldState(_Part):
    id: str | None = None
    urn: str = ""
    type: str = ""
    inputs: msgspec.Raw = NOTHING
    outputs: msgspec.Raw = NOTHING
    property_dependencies: msgspec.Raw = NOTHING
    source_position: str = ""
    external: bool = False
    retain_on_delete: bool = False
    pending_replacement: bool = False


class Step(_Part):
    op: str
    urn: str = ""
    provider: str = ""
    new_state: State | None = None
    old_state: OldState | None = None
    new: State | None = None
    old: OldState | None = None
    diff_reasons: frozenset[str] | None = None
    diffs: frozenset[str] | None = None


class Diagnostic(_Part):
    severity: str = ""
    message: str = ""


class Operation(_Part):
    resource: State
    type: str = ""


class Deployment(_Part):
    resources: list[State] | None = None
    pending_operations: list[Operation] | None = msgspec.field(name="pending_operations", default=None)
    manifest: msgspec.Raw = NOTHING
    secrets_providers: Any = msgspec.field(name="secrets_providers", default=None)


class Checkpoint(_Part):
    stack: str = ""
    latest: Deployment | None = None


class Prelude(_Part):
    config: dict[str, Any] | str | None = None
    """Text in our own JSON report, which may lie in a folder that is searched."""


class Document(Prelude):
    steps: list[Step] | None = None
    diagnostics: list[Diagnostic] | None = None
    change_summary: dict[str, float] | None = None
    deployment: Deployment | None = None
    checkpoint: Checkpoint | None = None


class _StepEvent(_Part):
    metadata: Step


class _Summary(_Part):
    resource_changes: dict[str, float] | None = None
    result: str = ""


class Event(_Part):
    sequence: int
    prelude_event: Prelude | None = None
    resource_pre_event: _StepEvent | None = None
    diagnostic_event: Diagnostic | None = None
    summary_event: _Summary | None = None
