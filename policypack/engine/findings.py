"""Words a check's problem as a finding. Only here does a resource's value become text."""

import re
from collections.abc import Iterator
from typing import Any

from policypack.checks.registry import Choices, Problem, join_words
from policypack.engine.step import ActiveRule, Step
from policypack.model import BLOCKING_LEVELS, UNKNOWN, Edit, Finding, Resource, Status
from policypack.provider.decode import as_number
from policypack.provider.field import Field, OmittedField, quote

_PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(path|name))?\}")
# The input that names a list item, so that a baseline knows the item wherever it moves.
_ITEM_NAMES = ("deviceName", "key", "tagKey", "name", "policyName", "deviceIndex", "lun", "subnetName", "metricsName")
CRASHED = "the check crashed"


def failure(step: Step, problem: Problem) -> Finding:
    field, clause = problem.field, step.clause
    own_words = (isinstance(field, OmittedField) and clause.omitted_message) or clause.message
    template = " ".join(filter(None, (own_words or problem.message, clause.note, step.active.rule.note)))
    message = _PLACEHOLDER.sub(lambda placeholder: _fill(placeholder, step, problem), template)
    finding = _finding(step.active, "failed", field, field.resource, message)
    compared = (f"{other.shape.path}={other.shown}" for other in problem.details.values() if isinstance(other, Field))
    own = problem.evidence or [field.shown, *compared, *_measures(problem)]
    finding.evidence = (*_item_names(field), *own)
    finding.remedy = tuple(problem.remedy or _written_remedy(step, field))
    return finding


def undecided(active: ActiveRule, field: Field, subject: Field) -> Finding:
    """`field` is what could not be read, and `subject` where the check ran."""
    if field.resource is not subject.resource:
        message = (
            f"{subject.path or 'The resource'} was not checked: that needs another resource, which is not in view."
        )
        return _finding(active, "undecided", subject, subject.resource, message)
    while field.parent and field.parent.raw is UNKNOWN:
        field = field.parent
    return _finding(
        active, "undecided", field, field.resource, f"{field.path} {_why_unread(field)}, so it was not checked."
    )


def _why_unread(field: Field) -> str:
    if field.raw is None:
        return "is not set, and what that comes to is not known"
    if field.raw is not UNKNOWN:
        return "cannot be read in full"
    if field.location in field.resource.misshapen:
        return "has the wrong type"
    return "is a secret that cannot be read here" if field.location in field.resource.secrets else "is not known yet"


def crash(active: ActiveRule, field: Field, error: Exception) -> Finding:
    # The error's own text may quote a secret.
    message = f"The check of {active.rule.id} crashed with {type(error).__name__}. Please report this as a bug."
    finding = _finding(active, "failed", field, field.resource, message)
    finding.evidence = (CRASHED,)
    return finding


def _finding(active: ActiveRule, status: Status, field: Field, resource: Resource, message: str) -> Finding:
    rule = active.rule
    return Finding(
        rule=rule.id,
        category=rule.category,
        severity=rule.severity,
        level=active.level,
        status=status,
        blocking=status == "failed" and active.level in BLOCKING_LEVELS,
        urn=resource.urn,
        type=resource.type,
        name=resource.name,
        path=field.path,
        message=message,
        fix=rule.fix,
        file=resource.file,
        line=resource.line_of(field.location) if resource.lines else resource.line,
    )


def _fill(placeholder: re.Match[str], step: Step, problem: Problem) -> str:
    name, part = placeholder.groups()
    if name in ("path", "value"):
        return problem.field.path if name == "path" else problem.field.shown
    if name in problem.details:
        detail = problem.details[name]
        if isinstance(detail, Field):
            return detail.path if part == "path" else quote(detail.resource.name) if part else detail.shown
        return _words(detail) if problem.field.is_quotable else "[hidden]"
    return _words(step.constants[name]) if name in step.constants else placeholder[0]


def _words(value: Any) -> str:
    if isinstance(value, list):
        return join_words([quote(item) for item in value])
    if isinstance(value, re.Pattern):
        return str(value.pattern)
    return str(value) if isinstance(value, str | Choices | bool) else str(as_number(value) or value or 0)


def _measures(problem: Problem) -> Iterator[str]:
    """A list that grows further past its limit is a different violation."""
    if problem.field.is_quotable:
        yield from (f"{name}={detail}" for name, detail in problem.details.items() if type(detail) is int)


def _item_names(field: Field | None) -> Iterator[str]:
    while field:
        if type(field.key) is int and type(field.raw) is dict:
            name = next((name for name in _ITEM_NAMES if name in field.raw), None)
            if name and field.raw[name] is not UNKNOWN:
                yield f"{name}={field[name].shown}"
        field = field.parent


def _written_remedy(step: Step, field: Field) -> Iterator[Edit]:
    """The subject's new value. The clause's other values only complete a block that the remedy has to create."""
    block = field.parent
    for key, value in step.clause.remedy.items() if block else ():
        if block and (key == field.key or block.raw is None):
            yield (*block.location, key), value
