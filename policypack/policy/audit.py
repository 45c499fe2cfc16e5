"""Checks sources, and gathers all that a report shows."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

import msgspec

from policypack.catalogue.rule import Rule
from policypack.model.effect import Effect
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.model.source import Gap, LeftOut, Source
from policypack.model.span import Span
from policypack.policy.config.model import Waiver
from policypack.policy.config.settings import unapplied_entries
from policypack.policy.evaluator import Evaluator
from policypack.policy.gaps import Unchecked, acceptance_notices, with_acceptance
from policypack.policy.late_checks import late_check_notices
from policypack.policy.stack_findings import findings_in
from policypack.policy.waiver_review import WaiverUse, review_waivers
from policypack.policy.waivers import rename_notices
from policypack.provider.schema import NEWER_TYPE, find_type
from policypack.provider.snapshot import PROVIDER_TYPE, is_default_provider_name, snapshot
from policypack.support.dates import utc_today
from policypack.support.errors import InputError
from policypack.support.spelling import did_you_mean
from policypack.support.text import count_of
from policypack.view.stack import Stack


class Summary(NamedTuple):
    resources: int
    failed: int
    blocking: int
    waived: int
    baselined: int
    undecided: int


class CheckedStack(NamedTuple):
    source: str
    name: StackName
    resources: int
    complete: bool
    findings: list[Finding]
    project_stacks: tuple[str, ...] | None = None
    """For a program: the stacks that its project has files for."""
    effects: tuple[Effect, ...] = ()
    has_changes: bool = False
    """Whether the source shows an old side for any resource, so that change rules had something to judge."""

    @property
    def lacks_its_file(self) -> bool:
        """The program then ran on its defaults, which may not be the stack's real config."""
        return bool(self.project_stacks and self.name.stack and self.name.stack not in self.project_stacks)


class Audit(msgspec.Struct):
    config: str | None
    """The config file that was used. None: the defaults."""
    rules: dict[str, Rule]
    stacks: list[CheckedStack] = []
    waivers: list[WaiverUse] = []
    unchecked: list[Unchecked] = []
    warnings: list[str] = []
    errors: list[InputError] = []
    """Sources that could not be read in full. With any, findings may be missing."""
    skipped_files: list[str] = []
    """The JSON files that a folder search passed over, as they are no source."""
    day: date = msgspec.field(default_factory=utc_today)
    left_out: list[tuple[str, LeftOut]] = []
    """What the user excluded or `--since` skipped."""
    selected: list[str] = []
    """What `--select` names."""
    not_waivable: frozenset[str] = frozenset()
    names_config: bool = False
    """Whether the config is one that a command would not find by itself."""

    @property
    def findings(self) -> list[Finding]:
        return [finding for stack in self.stacks for finding in stack.findings]

    @property
    def is_complete(self) -> bool:
        return not self.errors and not self.unchecked

    @property
    def is_complete_or_accepted(self) -> bool:
        return not self.errors and all(each.accepted_by for each in self.unchecked)

    @property
    def gap_warnings(self) -> list[str]:
        """The gaps that the config does not accept and that are no errors, each once."""
        open_gaps = (each.gap for each in self.unchecked if not each.accepted_by and not each.gap.is_error)
        return list(dict.fromkeys(map(str, open_gaps)))

    @property
    def summary(self) -> Summary:
        findings = self.findings
        statuses = Counter(finding.status for finding in findings)
        return Summary(
            resources=sum(stack.resources for stack in self.stacks),
            failed=statuses["failed"],
            blocking=sum(finding.blocking for finding in findings),
            waived=statuses["waived"],
            baselined=statuses["baselined"],
            undecided=statuses["undecided"],
        )


class Part(NamedTuple):
    """What checking one source gave. It holds no resource and no rule, so a worker process can send it cheaply."""

    audit: Audit
    matched_waivers: set[Waiver]


def audit(sources: Iterable[Source], evaluator: Evaluator) -> Audit:
    """Takes one source at a time, so that a fleet's resources are never all in memory."""
    return combine([check_source(source, evaluator) for source in sources], evaluator)


def check_source(source: Source, evaluator: Evaluator, workers: int = 1) -> Part:
    """A large stack is shared out among the `workers`."""
    result = Audit(None, {}, warnings=[*source.warnings], errors=[source.error] if source.error else [])
    result.left_out = [(source.name, source.left_out)] if source.left_out else []
    result.skipped_files = [source.name] if source.is_skipped else []
    gaps = [*source.gaps]
    earlier = _by_stack(source.base) if source.base else {}
    for name, resources in _by_stack(source).items():
        stack = Stack(resources, complete=source.complete, deleted=source.deleted)
        own_gaps = [*_unknown_types(source, name, stack.resources), *_skipped_clauses(name, evaluator)]
        _drop_aliases_in_use(stack)
        base = None
        if source.base and (old := earlier.get(name)):
            base = evaluator.base_findings(Stack(old, complete=source.base.complete), name)
        findings = findings_in(stack, name, evaluator, base, workers)
        if base:
            from policypack.policy.new_credentials import reopen_new_credentials

            reopen_new_credentials(findings, earlier[name], stack.resources, evaluator.baseline)
        count, complete = sum(map(_is_counted, stack.resources)), source.complete and not own_gaps
        checked = CheckedStack(source.name, name, count, complete, findings, source.project_stacks)
        result.stacks.append(_with_effects(checked, stack) if stack.changed else checked)
        gaps += own_gaps
        result.warnings += rename_notices(findings)
        if source.is_preview:
            result.warnings += late_check_notices(findings, stack.resources)
        result.warnings += unapplied_entries(evaluator.config, name)
        result.warnings += (str(each.error) for each in evaluator.rule_problems(name) if not each.is_skipped)
    result.unchecked = list(map(Unchecked, gaps))
    return Part(result, evaluator.waivers.take_matched())


def combine(parts: list[Part], evaluator: Evaluator) -> Audit:
    config, today = evaluator.config, evaluator.waivers.today
    result = Audit(str(config.file) if config.file else None, config.rules, day=today, selected=[*config.selected])
    result.not_waivable, result.names_config = frozenset(config.not_waivable), config.is_named
    for part in parts:
        evaluator.waivers.matched |= part.matched_waivers
        for whole, piece in zip(msgspec.structs.astuple(result), msgspec.structs.astuple(part.audit), strict=True):
            if isinstance(whole, list):
                whole += piece
    gaps = dict.fromkeys(each.gap for each in result.unchecked)
    result.unchecked = [with_acceptance(gap, config.accepted_gaps, today) for gap in gaps]
    result.warnings += _idle_selections(result, evaluator)
    fatal = (each.gap for each in result.unchecked if each.gap.is_error and not each.accepted_by)
    result.errors += {str(gap): gap.as_error() for gap in fatal}.values()
    result.warnings += acceptance_notices(result.unchecked, config.accepted_gaps, today)
    result.warnings += review_waivers(result, evaluator)
    if loud := sum(finding.status == "undecided" and not finding.is_quiet for finding in result.findings):
        result.warnings.append(f"{count_of(loud, 'check')} could not be decided, as values are unknown")
    result.warnings = list(dict.fromkeys(result.warnings))
    return result


def _idle_selections(result: Audit, evaluator: Evaluator) -> Iterator[str]:
    for name in result.selected if result.stacks else ():
        rules = [rule.id for rule in result.rules.values() if name in (rule.id, rule.category)]
        if not any(evaluator.is_enabled(rule, stack.name) for stack in result.stacks for rule in rules):
            yield f"--select {name} checks nothing, because the config does not switch it on"


def _by_stack(source: Source) -> dict[StackName, list[Resource]]:
    stacks: dict[StackName, list[Resource]] = {}
    for resource in source.resources:
        stacks.setdefault(resource.identity.stack, []).append(resource)
    if not stacks and source.stack:
        return {source.stack: []}
    organization = source.stack.organization if source.stack else None
    return {name._replace(organization=organization): resources for name, resources in stacks.items()}


def _drop_aliases_in_use(stack: Stack) -> None:
    """While the old name is in use, the other resource is a copy and has no claim on its exemptions."""
    for resource in stack.resources:
        if resource.aliases:
            resource.aliases = tuple(alias for alias in resource.aliases if not stack.shows(alias))


def _unknown_types(source: Source, stack: StackName, resources: list[Resource]) -> Iterator[Gap]:
    for token, resource in {each.type: each for each in reversed(resources) if find_type(each.type) is None}.items():
        reason = f"{token} {NEWER_TYPE}"
        hint = did_you_mean(token, snapshot().types)
        fix = "upgrade spot-policy" + (f", unless the type is misspelt.{hint}" if hint else "")
        yield Gap(reason, fix, resource.origin or Span(source.name), stack)


def _skipped_clauses(stack: StackName, evaluator: Evaluator) -> Iterator[Gap]:
    for rule, error, is_skipped in evaluator.rule_problems(stack):
        if is_skipped:
            place = Span(str(error.file), error.line)
            yield Gap(f"a clause of {rule} cannot run", f"correct it: {error.cause}", place, stack)


def _with_effects(checked: CheckedStack, stack: Stack) -> CheckedStack:
    from policypack.engine.effects import effects_in

    return checked._replace(effects=tuple(effects_in(stack)), has_changes=True)


def _is_counted(resource: Resource) -> bool:
    """A default provider is checked, but is no resource that the user wrote, and only some sources show it."""
    if resource.type == PROVIDER_TYPE:
        return not is_default_provider_name(resource.name) and not resource.identity.is_terraform
    return find_type(resource.type) is not None
