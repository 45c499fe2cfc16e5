"""What a rule has gained since a release."""

from typing import NamedTuple

from policypack.catalogue.builtin import clauses_for, types_of
from policypack.catalogue.rule import Rule
from policypack.checks.registry import all_checks
from policypack.model.release import is_later
from policypack.support.text import count_of, join_words


class Additions(NamedTuple):
    """A public contract, as part of `rules --new-since --format json`."""

    rule: bool
    clauses: int
    """Table rows too. Each counts once for each of its types."""
    wider_checks: list[str]
    raised_in: list[str]
    """The profiles in which it has begun to block."""

    def __str__(self) -> str:
        parts = (
            self.clauses and count_of(self.clauses, "clause"),
            self.wider_checks and count_of(len(self.wider_checks), "wider check"),
            self.raised_in and f"blocks in {join_words(self.raised_in)}",
        )
        return "the rule" if self.rule else ", ".join(str(part) for part in parts if part)


def additions_to(rule: Rule, release: str) -> Additions:
    if is_later(rule.since, release):
        return Additions(True, 0, [], [])
    clauses = [clause for token in types_of(rule) for clause in clauses_for(rule, token)]
    older = [clause for clause in clauses if not is_later(clause.since, release)]
    wider = {clause.check for clause in older if is_later(all_checks()[clause.check].widened, release)}
    raised = [profile for profile, since in rule.blocks_since.items() if is_later(since, release)]
    return Additions(False, len(clauses) - len(older), sorted(wider), [*raised])
