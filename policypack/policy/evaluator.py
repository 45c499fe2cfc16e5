"""Joins config, engine, waivers and baseline into a verdict. The pack and the command both ask here."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import msgspec

from policypack.catalogue.builtin import builtin_rules
from policypack.engine.checker import Checker
from policypack.engine.findings import CRASHED
from policypack.model.finding import Finding
from policypack.model.identity import StackName
from policypack.model.levels import BLOCKING_LEVELS
from policypack.model.resource import Resource
from policypack.policy.baseline import Baseline, Entry, entries_for, read_baseline
from policypack.policy.config.custom_rules import RuleProblem, problems_in
from policypack.policy.config.model import Config, Layer
from policypack.policy.config.settings import Settings, settings_for, stack_layers
from policypack.policy.duplicates import drop_duplicates
from policypack.policy.pin import held_notice, hold
from policypack.policy.waivers import Waivers
from policypack.support.dates import utc_today
from policypack.view.stack import Stack

_STILL_TO_FIX = "the baseline accepts this for now, but it is still to be fixed"


class _Prepared(NamedTuple):
    settings: Settings
    checker: Checker
    remediators: list[Checker]
    rule_problems: list[RuleProblem]


class Evaluator:
    def __init__(
        self,
        config: Config,
        *,
        baseline: Baseline | None = None,
        overrides: Layer | None = None,
        today: date | None = None,
        keeps_duplicates: bool = False,
    ) -> None:
        """Without `baseline`, the config's is read. `overrides` is Pulumi's own configuration of the pack."""
        self.config, self.overrides, self._keeps_duplicates = config, overrides, keeps_duplicates
        self.baseline = baseline or (read_baseline(config.baseline) if config.baseline else Baseline())
        self.waivers = Waivers(() if config.ignore_waivers else config.waivers, today or utc_today())
        self.base_waivers = Waivers((), self.waivers.today)
        """Under `--since`: those of the base's config. Deleting a waiver must not get its finding excused."""
        self._by_stack: dict[StackName, _Prepared] = {}
        self._by_layers: dict[tuple[int, ...], _Prepared] = {}

    def settings(self, stack: StackName) -> Settings:
        return self._prepared(stack).settings

    def remediators(self, stack: StackName) -> list[Checker]:
        """One for each rule at the level remediate, since each must see what the one before has changed."""
        return self._prepared(stack).remediators

    def resource_findings(self, resource: Resource, stack: StackName, base: Baseline | None = None) -> list[Finding]:
        return self.verdict(self._prepared(stack).checker.check_resource(resource), stack, base)

    def stack_findings(self, resources: Stack, stack: StackName, base: Baseline | None = None) -> list[Finding]:
        return self.verdict(self._prepared(stack).checker.check_stack(resources), stack, base)

    def base_findings(self, resources: Stack, stack: StackName) -> Baseline:
        """All that today's rules find in the base revision's resources, for `verdict` to excuse."""
        checker = self._prepared(stack).checker
        alone = (finding for resource in resources.resources for finding in checker.check_resource(resource))
        return Baseline(entries_for([*alone, *checker.check_stack(resources)]))

    def verdict(self, raw: Iterable[Finding], stack: StackName, base: Baseline | None = None) -> list[Finding]:
        """Turns the engine's raw findings into the ones that count. Every host calls this, so that they agree.

        The order is the pin, `on_unknown`, waivers, duplicates, baseline, so that a waived finding hides no other.
        """
        findings = list(raw)
        if not findings:
            return findings
        settings = self.settings(stack)
        on_unknown = settings.on_unknown.value
        for finding in findings:
            if self.config.rules_as_of:
                hold(finding, self.config, settings)
            if finding.status == "undecided":
                finding.blocking = on_unknown == "block" and finding.level in BLOCKING_LEVELS
                finding.is_quiet = on_unknown == "ignore"
            self.waivers.apply(finding, stack)
        used: dict[tuple[str, Entry], int] = {}
        used_in_base: dict[tuple[str, Entry], int] = {}

        def apply_baseline(finding: Finding) -> None:
            # Both are asked, so that one old finding cannot use up one and leave the other for a new twin.
            may_excuse = base is not None and self._may_excuse(finding, stack)
            if self.baseline.entries and self.may_baseline(finding) and (stored := self.baseline.apply(finding, used)):
                finding.covered_as = stored if stored != finding.resource else None
                finding.add_notice(_STILL_TO_FIX if self.config.show_baselined else None)
            if base and may_excuse:
                base.apply(finding, used_in_base)
            if finding.is_held:
                finding.add_notice(held_notice(finding, self.config, settings))

        if self._keeps_duplicates:
            for finding in findings:
                apply_baseline(finding)
            return findings
        return drop_duplicates(
            findings, self.config.rules, on_kept=apply_baseline, not_waivable=self.config.not_waivable
        )

    def is_enabled(self, rule: str, stack: StackName) -> bool:
        """Whether the rule runs there in full."""
        level = self.settings(stack).levels.get(rule)
        is_skipped = any(problem.rule == rule and problem.is_skipped for problem in self.rule_problems(stack))
        return level is not None and level.value != "disabled" and not is_skipped

    def rule_problems(self, stack: StackName) -> list[RuleProblem]:
        """What is wrong with the custom rules that are switched on in the stack, given their parameters there."""
        return self._prepared(stack).rule_problems

    def may_baseline(self, finding: Finding) -> bool:
        """An entry for a change would approve the same change at any later time."""
        exempt = finding.rule not in self.config.not_waivable and CRASHED not in finding.fingerprint
        return finding.status == "failed" and finding.category != "change" and exempt

    def _may_excuse(self, finding: Finding, stack: StackName) -> bool:
        """Under `on_unknown: block` an undecided check blocks, so one that the base had is excused too."""
        as_failed = msgspec.structs.replace(finding, status="failed") if finding.blocking else finding
        has_waiver = any(waivers.has_one_for(finding, stack) for waivers in (self.waivers, self.base_waivers))
        return self.may_baseline(as_failed) and not has_waiver

    def _prepared(self, stack: StackName) -> _Prepared:
        """Stacks that match the same entries share their compiled rules."""
        if stack not in self._by_stack:
            layers = tuple(map(id, stack_layers(self.config, stack)))
            if layers not in self._by_layers:
                settings = settings_for(self.config, stack, self.overrides)
                remediators = [Checker([active]) for active in settings.rules if active.level == "remediate"]
                custom = (each for each in settings.rules if each.rule.id not in builtin_rules())
                problems = [problem for each in custom if each.level != "disabled" for problem in problems_in(each)]
                checker = Checker(map(settings.unheld, settings.rules))
                self._by_layers[layers] = _Prepared(settings, checker, remediators, problems)
            self._by_stack[stack] = self._by_layers[layers]
        return self._by_stack[stack]
