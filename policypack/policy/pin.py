"""Applies `rules_as_of`: whatever that release did not block is advice."""

from policypack.model.finding import Finding
from policypack.model.levels import BLOCKING_LEVELS
from policypack.model.release import is_later, latest
from policypack.policy.config.model import Config
from policypack.policy.config.settings import Settings


def is_new_in_rule(finding: Finding, config: Config) -> bool:
    """Whether its rule gained it after the pin. A level set for a new rule covers all that the rule came with."""
    pin = config.rules_as_of
    return pin is not None and is_later(finding.since, latest(pin, config.rules[finding.rule].since))


def hold(finding: Finding, config: Config, settings: Settings) -> None:
    is_new = is_new_in_rule(finding, config)
    if is_new:  # At any level, since the SDK's pack is not told when Pulumi raises one to remediate.
        finding.remedy = ()
    if finding.level in BLOCKING_LEVELS and (is_new or finding.rule in settings.held):
        finding.level, finding.blocking, finding.is_held = "advisory", False, True


def held_notice(finding: Finding, config: Config, settings: Settings) -> str | None:
    if finding.status != "failed" and (finding.status, settings.on_unknown.value) != ("undecided", "block"):
        return None
    raised = config.rules[finding.rule].blocks_since.get(settings.profile.value, finding.since)
    return f"this will block once rules_as_of is {latest(finding.since, raised)} or later"
