"""Picks the part of a rule's fix that the reader has not been told yet, for the text and Markdown reports."""

import re

from policypack.catalogue.builtin import builtin_rules
from policypack.model.finding import Finding
from policypack.reports.wording import fix_of, message_of

_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z])")


class Advice:
    """Lives for one report."""

    def __init__(self) -> None:
        self._said: set[tuple[str, str]] = set()

    def of(self, finding: Finding) -> str:
        """A built-in rule's fix opens with the general form of the instruction that its messages give in detail."""
        message = message_of(finding)
        sentences = _SENTENCE_END.split(fix_of(finding).strip())
        if finding.rule in builtin_rules() and _SENTENCE_END.search(message):
            del sentences[0]
        new = [each for each in sentences if each not in message and (finding.rule, each) not in self._said]
        self._said.update((finding.rule, each) for each in new)
        return " ".join(new)
