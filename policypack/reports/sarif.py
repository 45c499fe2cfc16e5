"""SARIF 2.1.0, within what GitHub code scanning accepts."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from policypack.catalogue.rule import Rule
from policypack.model.dialect import Dialect
from policypack.model.finding import Finding
from policypack.model.message import render_text
from policypack.model.source import STANDARD_INPUT
from policypack.model.span import Span
from policypack.policy.audit import Audit, CheckedStack
from policypack.reports.encoding import to_json
from policypack.reports.markup import prose
from policypack.reports.places import RepositoryPaths, place_of
from policypack.reports.wording import (
    gap_notices,
    headline,
    message_of,
    path_of,
    rule_dialect,
    subject_of,
    waiver_terms,
    worst_first,
)
from policypack.support.text import count_of, inert
from policypack.support.version import __version__

MAX_RESULTS = 25_000  # GitHub refuses a run with more.
_LONGEST_DESCRIPTION = 1000
_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
# GitHub turns each score back into the severity of the same name.
_SCORES = {"low": "2.0", "medium": "5.5", "high": "8.0", "critical": "9.5"}
_LINK_MARK = re.compile(r"[\\\[\]]")

_Object = dict[str, Any]


def render(audit: Audit, *, with_suppressed: bool = True) -> str:
    paths = RepositoryPaths(audit.config)
    shown = [pair for pair in worst_first(audit) if with_suppressed or not _is_suppressed(pair[1])]
    kept = shown[:MAX_RESULTS]
    levels: dict[str, str] = {}
    for _, finding in kept:
        levels.setdefault(finding.rule, _level(finding))
    indexes = {rule: index for index, rule in enumerate(levels)}
    seen: Counter[str] = Counter()
    results = [
        _result(stack, finding, paths)
        | {"ruleIndex": indexes[finding.rule], "partialFingerprints": _fingerprints(finding, seen)}
        for stack, finding in kept
    ]
    dialect = rule_dialect(audit)
    rules = [_rule(audit.rules[rule], level, dialect) for rule, level in levels.items()]
    notifications = list(_notifications(audit, paths, len(shown) - len(kept)))
    run = {
        "tool": {"driver": {"name": "spot-policy", "semanticVersion": __version__, "rules": rules}},
        # GitHub refuses the upload of a run that was not successful, so only the notifications tell of gaps.
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": results,
        "properties": {
            "config": audit.config and inert(audit.config),
            "complete": audit.is_complete,
            "summary": audit.summary._asdict(),
        },
    }
    return to_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _is_suppressed(finding: Finding) -> bool:
    return finding.status in ("waived", "baselined")


def _level(finding: Finding) -> str:
    return "error" if finding.blocking else "warning" if finding.status == "failed" else "note"


def _rule(rule: Rule, level: str, dialect: Dialect) -> _Object:
    properties: _Object = {"tags": [rule.category]}
    if rule.category == "security":  # With a score, GitHub would list a cost or validity finding as a vulnerability.
        properties["security-severity"] = _SCORES[rule.severity]
    more, fix = f"spot-policy explain {rule.id}", render_text(rule.fix, dialect)
    markdown = f"**Why:** {prose(rule.why)}\n\n**Fix:** {prose(fix)}\n\nRun `{more}` for examples."
    return {
        "id": rule.id,
        "name": rule.id.title().replace("-", ""),
        "shortDescription": _message(rule.summary, _LONGEST_DESCRIPTION),
        "fullDescription": _message(rule.why, _LONGEST_DESCRIPTION),
        "help": _message(f'{fix.strip()} Run "{more}" for examples.') | {"markdown": _literal_braces(markdown)},
        "defaultConfiguration": {"level": level},
        "properties": properties,
    }


def _result(stack: CheckedStack, finding: Finding, paths: RepositoryPaths) -> _Object:
    notice = f" Note: {finding.notice}." if finding.notice else ""
    resource = {
        "name": inert(finding.resource.name),
        "fullyQualifiedName": inert(finding.resource.address),
        "kind": "resource",
    }
    suppressions = []
    if _is_suppressed(finding):
        justification = inert(waiver_terms(finding)) or "In the baseline."
        suppressions.append({"kind": "external", "status": "accepted", "justification": justification})
    return {
        "ruleId": finding.rule,
        "level": _level(finding),
        "message": _message(f"{subject_of(stack, finding)}: {message_of(finding)}{notice}"),
        "locations": [_location(place_of(stack, finding), paths) | {"logicalLocations": [resource]}],
        "suppressions": suppressions,
        "properties": {"status": finding.status, "severity": finding.severity, "path": inert(path_of(finding))},
    }


def _fingerprints(finding: Finding, seen: Counter[str]) -> _Object:
    """Unchanged when lines move or a list is reordered. GitHub reads no key but this one."""
    identity = ascii((finding.resource.address, finding.rule, finding.unindexed_path, sorted(finding.fingerprint)))
    digest = hashlib.sha256(identity.encode()).hexdigest()[:32]
    seen[digest] += 1
    return {"primaryLocationLineHash": f"{digest}:{seen[digest]}"}


def _location(place: Span, paths: RepositoryPaths) -> _Object:
    if (path := paths.stand_in if place.file == STANDARD_INPUT else paths[place.file]) is None:
        return {}
    uri = quote(path, errors="backslashreplace")
    artifact = {"uri": f"file:///{uri.lstrip('/')}" if Path(path).is_absolute() else uri}
    return {"physicalLocation": {"artifactLocation": artifact, "region": {"startLine": place.line or 1}}}


def _notifications(audit: Audit, paths: RepositoryPaths, left_out: int) -> Iterator[_Object]:
    for error in audit.errors:
        locations = [_location(Span(str(error.file), error.line), paths)] if error.file else []
        yield {"level": "error", "message": _message(headline(error)), "locations": locations}
    for text, place, is_accepted in gap_notices(audit):
        locations = [_location(place, paths)] if place else []
        yield {"level": "note" if is_accepted else "warning", "message": _message(text), "locations": locations}
    warnings = [*audit.warnings]
    if left_out:
        warnings.append(f"{count_of(left_out, 'finding')} left out, as GitHub takes {MAX_RESULTS:,} at most")
    yield from ({"level": "warning", "message": _message(warning)} for warning in warnings)


def _message(text: str, longest: int | None = None) -> _Object:
    """Even in SARIF's plain text, `{0}` is a placeholder and `[words](target)` a link."""
    text = inert(text.strip())[:longest]
    return {"text": _literal_braces(_LINK_MARK.sub(r"\\\g<0>", text) if "](" in text else text)}


def _literal_braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
