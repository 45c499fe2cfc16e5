"""The keys of spot-policy.yaml. The editor schema is generated from these types."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from policypack.model.levels import Profile
from policypack.model.release import Release

OnUnknown = Literal["ignore", "warn", "block"]

_STACK_GLOB = "A glob for each part of stack, project/stack or org/project/stack."
_Profile = Annotated[Profile | None, Meta(description="The set of default levels.")]
_OnUnknown = Annotated[OnUnknown | None, Meta(description="What to do with a check whose value is not known.")]
_Rules = Annotated[dict[str, Any] | None, Meta(description="A level, or a level and parameters, by rule id.")]


class StackEntry(Struct, forbid_unknown_fields=True):
    match: Annotated[str, Meta(description=_STACK_GLOB)]
    profile: _Profile = None
    on_unknown: _OnUnknown = None
    rules: _Rules = None


class WaiverEntry(Struct, forbid_unknown_fields=True):
    rule: Annotated[str, Meta(description="The id of the rule to waive.")]
    resource: Annotated[str, Meta(description="A glob on the resource's name, or on its URN.")]
    reason: Annotated[str, Meta(description="Why. Reports show it.")]
    stack: Annotated[str | None, Meta(description=_STACK_GLOB)] = None
    path: Annotated[str | None, Meta(description="Waives only findings at or under this input.")] = None
    expires: Annotated[date | None, Meta(description="The last day on which it applies, in UTC.")] = None
    owner: Annotated[str | None, Meta(description="Who answers for it. Reports show it.")] = None


class AcceptedGapEntry(Struct, forbid_unknown_fields=True):
    project: Annotated[str, Meta(description="A glob on the project's name.")]
    reason: Annotated[str, Meta(description="Why it may go unchecked. Reports show it.")]
    stack: Annotated[str | None, Meta(description=_STACK_GLOB)] = None
    expires: Annotated[date | None, Meta(description="The last day on which it applies, in UTC.")] = None


class ConfigFile(Struct, forbid_unknown_fields=True):
    version: Literal[1] = 1
    extends: Annotated[str | None, Meta(description="A config to read first, relative to this file.")] = None
    profile: _Profile = None
    rules_as_of: Annotated[Release | None, Meta(description="What later releases added only advises.")] = None
    on_unknown: _OnUnknown = None
    rules: _Rules = None
    stacks: Annotated[list[StackEntry] | None, Meta(description="Overrides by stack. Later entries win.")] = None
    waivers: Annotated[list[WaiverEntry] | None, Meta(description="Findings to accept, each with a reason.")] = None
    not_waivable: Annotated[list[str] | None, Meta(description="Rules that no waiver or baseline covers.")] = None
    accept_unchecked: Annotated[
        list[AcceptedGapEntry] | None, Meta(description="Gaps that --require-complete allows.")
    ] = None
    exclude: Annotated[list[str] | None, Meta(description="Globs of what to leave out, relative to this file.")] = None
    ignore_waivers: Annotated[bool | None, Meta(description="Audits with every waiver off.")] = None
    custom_rules: Annotated[list[str] | str | None, Meta(description="Rule files or folders of them.")] = None
    baseline: Annotated[str | None, Meta(description="The baseline file, relative to this file.")] = None
    show_baselined: Annotated[bool | None, Meta(description="Shows baselined findings as advice.")] = None
    locked: Annotated[bool | None, Meta(description="Makes the pack ignore SPOT_POLICY_CONFIG.")] = None
