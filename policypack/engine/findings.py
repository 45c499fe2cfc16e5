"""Makes a finding of a check's problem. Only here does a resource's value become text, with secrets hidden."""

import re
from collections.abc import Iterator
from typing import Any

from policypack.catalogue.rule import ActiveRule
from policypack.checks.registry import Choices, Problem
from policypack.engine.compiled_clause import CompiledClause
from policypack.model.finding import Finding, Status
from policypack.model.input_path import Edit
from policypack.model.levels import BLOCKING_LEVELS
from policypack.model.message import InputRef, Message, Part, placeholders_in
from policypack.model.release import FIRST_RELEASE, latest
from policypack.model.resource import UNKNOWN
from policypack.provider.decode import as_number
from policypack.provider.neighbours import neighbour_type
from policypack.support.text import join_words, quote
from policypack.view.field import Field, OmittedField

# The input that names a list item, so that a baseline knows the item wherever it moves.
_ITEM_NAMES = ("deviceName", "key", "tagKey", "name", "policyName", "deviceIndex", "lun", "subnetName", "metricsName")
CRASHED = "the check crashed"


def failure(compiled: CompiledClause, problem: Problem) -> Finding:
    field, clause = problem.field, compiled.clause
    own_words = (isinstance(field, OmittedField) and clause.omitted_message) or clause.message
    template = (own_words or problem.message) + compiled.notes
    parts: dict[str, Part] = {}
    finding = _finding(compiled.active, "failed", field, Message(template, parts))
    shown = field.shown
    for placeholder in placeholders_in(template):
        name, _, aspect = placeholder.partition(".")
        if name == "path":
            parts[placeholder] = InputRef(field.schema.token, finding.path)
        elif (part := shown if name == "value" else _detail(name, aspect, compiled, problem)) is not None:
            parts[placeholder] = part
    own = problem.fingerprint or ((shown, *_compared(problem)) if problem.details else (shown,))
    finding.fingerprint = (*_item_names(field), *own)
    finding.since = latest(finding.since, latest(clause.since, problem.since))
    if field.resource.other_forms:
        # A remedy's path may not be the one that the program wrote.
        finding.since = latest(finding.since, _since_other_forms(field, problem))
    elif problem.remedy or clause.remedy:
        finding.remedy = tuple(problem.remedy or _written_remedy(clause.remedy, field))
    return finding


def of_clause(compiled: CompiledClause, finding: Finding) -> Finding:
    """No finding is older than the clause that gave it."""
    finding.since = latest(finding.since, compiled.clause.since)
    return finding


def _since_other_forms(field: Field, problem: Problem) -> str:
    """Release 0.1.0 did not read what an input in another form holds."""
    paths = [each.path for each in (field, *problem.details.values()) if isinstance(each, Field)]
    is_new = any(path[: len(other)] == other for path in paths for other in field.resource.other_forms)
    return "0.2.0" if is_new else FIRST_RELEASE


def on_referrer(active: ActiveRule, reference: Field, found: list[Finding]) -> Finding:
    """One finding at the input that leads to other resources, for the findings on those."""
    first, names = found[0], list(dict.fromkeys(each.resource.name for each in found))
    others = f" (and {len(names) - 1} more)" if names[1:] else ""
    start = "{reference.path} leads to" if reference.path else "It has"
    parts = {**first.message.parts, "reference.path": _reference(reference), "related.name": first.resource}
    message = Message(f"{start} {{related.name}}{others}: {first.message.template}", parts)
    finding = _finding(active, first.status, reference, message)
    finding.fingerprint = tuple(part for each in found for part in (each.resource.name, *each.fingerprint))
    finding.since = latest(finding.since, first.since)
    return finding


def undecided(active: ActiveRule, field: Field, subject: Field) -> Finding:
    """`field` is what could not be read, and `subject` is where the check ran."""
    change = subject.resource.change
    if change and field.resource is not subject.resource and field.resource.address == change.old.address:
        message = Message("The old value of {path} is not known, so it was not checked.", {"path": _reference(field)})
        return _finding(active, "undecided", Field.root(subject.resource)[str(field.path[0])], message)
    if neighbour_type(field.resource.type) and field.resource.address and field.resource is not subject.resource:
        what = "{path}" if subject.path else "The resource"
        template = f"{what} was not checked: {{other.path}} of {{other.name}} {_why_unread(field)}."
        parts: dict[str, Part] = {
            "path": _reference(subject),
            "other.path": _reference(field),
            "other.name": field.resource.identity,
        }
        return _finding(active, "undecided", subject, Message(template, parts))
    if field.resource is not subject.resource:
        field, what = subject, "{path}" if subject.path else "The resource"
        template = f"{what} was not checked: that needs another resource, which is not in view."
    else:
        while field.parent and field.parent.raw is UNKNOWN:
            field = field.parent
        template = f"{{path}} {_why_unread(field)}, so it was not checked."
    return _finding(active, "undecided", field, Message(template, {"path": _reference(field)}))


def _why_unread(field: Field) -> str:
    if field.raw is None:
        return "is not set, and what that comes to is not known"
    if field.raw is not UNKNOWN:
        return "cannot be read in full"
    if field.path in field.resource.wrong_type_inputs:
        return "has the wrong type"
    if field.path in field.resource.maybe_omitted:
        return "may be written or left out, which {term:tool}'s output does not tell apart"
    return "is a secret that cannot be read here" if field.path in field.resource.secrets else "is not known yet"


def crash(active: ActiveRule, field: Field, error: Exception) -> Finding:
    # The error's own text is left out, because it may quote a secret.
    text = f"The check of {active.rule.id} crashed with {type(error).__name__}. Please report this as a bug."
    finding = _finding(active, "failed", field, Message(text))
    finding.fingerprint = (CRASHED,)
    return finding


def _finding(active: ActiveRule, status: Status, field: Field, message: Message) -> Finding:
    rule, resource = active.rule, field.resource
    since = latest(rule.since, resource.since)
    if resource.dropped_negatives and field.path in resource.dropped_negatives:
        since = latest(since, "0.2.0")  # Release 0.1.0 took a negative number that the provider drops for a value.
    return Finding(
        rule=rule.id,
        category=rule.category,
        severity=rule.severity,
        level=active.level,
        status=status,
        blocking=status == "failed" and active.level in BLOCKING_LEVELS,
        resource=resource.identity,
        aliases=resource.aliases,
        path=field.safe_path,
        message=message,
        fix=rule.fix,
        origin=resource.origin_of(field.path) if resource.input_origins else resource.origin,
        callers=resource.callers,
        since=since,
    )


def _detail(name: str, aspect: str, compiled: CompiledClause, problem: Problem) -> Part | None:
    if name not in problem.details:
        return _words(compiled.constants[name]) if name in compiled.constants else None
    detail = problem.details[name]
    if isinstance(detail, Field):
        return _reference(detail) if aspect == "path" else detail.resource.identity if aspect else detail.shown
    if aspect == "path" and isinstance(detail, list):
        return list(map(_reference, detail))
    return _words(detail) if problem.field.is_safe_to_show else "[hidden]"


def _reference(field: Field) -> InputRef:
    return InputRef(field.schema.token, field.safe_path)


def _words(value: Any) -> str:
    if isinstance(value, list):
        return join_words([quote(item) for item in value])
    if isinstance(value, re.Pattern):
        return str(value.pattern)
    return str(value) if isinstance(value, str | Choices | bool) else str(as_number(value) or value or 0)


def _compared(problem: Problem) -> list[str]:
    """Other inputs, then counts and lengths: a list that grows further past its limit is a different violation."""
    inputs, measures = [], []
    for name, detail in problem.details.items():
        if isinstance(detail, Field):
            inputs.append(f"{detail.schema.path}={detail.shown}")
        elif type(detail) is int and problem.field.is_safe_to_show:
            measures.append(f"{name}={detail}")
    return inputs + measures


def _item_names(field: Field | None) -> list[str]:
    names: list[str] = []
    while field:
        if type(field.key) is int and type(field.raw) is dict:
            name = next((name for name in _ITEM_NAMES if name in field.raw), None)
            if name and field.raw[name] is not UNKNOWN:
                names.append(f"{name}={field[name].shown}")
        field = field.parent
    return names


def _written_remedy(remedy: dict[str, Any], field: Field) -> Iterator[Edit]:
    """The field's new value. The remedy's other values are written only if it has to create the block."""
    block = field.parent
    for key, value in remedy.items():
        if block and (key == field.key or block.raw is None):
            yield (*block.path, key), value
