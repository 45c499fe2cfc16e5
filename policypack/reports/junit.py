"""JUnit XML: a suite for each stack and a case for each finding."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from policypack.model.finding import Finding
from policypack.policy.audit import Audit, CheckedStack
from policypack.reports.places import place_of
from policypack.reports.wording import (
    fix_of,
    gap_notices,
    headline,
    label_of,
    message_of,
    path_of,
    short_type,
    stack_title,
    subject_of,
    waiver_terms,
)
from policypack.support.text import count_of, inert

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(audit: Audit, *, warnings_fail: bool = False, gaps_fail: bool = False) -> str:
    root = Element("testsuites", name="spot-policy")
    if audit.errors:
        suite = _add(root, "testsuite", name="unreadable input")
        for error in audit.errors:
            case = _add(suite, "testcase", classname="unreadable input", name=str(error.file or "input"))
            _add(case, "error", message=headline(error), type="unreadable")
    if notices := gap_notices(audit):
        suite = _add(root, "testsuite", name="not checked")
        for text, _, is_accepted in notices:
            case = _add(suite, "testcase", classname="not checked", name=text)
            _add(case, "error" if gaps_fail and not is_accepted else "skipped", message=text)
    for stack in audit.stacks:
        _add_stack(root, stack, audit.config, ("error", "warning") if warnings_fail else ("error",))
    for element in (root, *root):
        element.attrib |= {total: str(len(list(element.iter(tag)))) for total, tag in _TOTALS.items()}
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    """XML has no way at all to write most control characters, so they go in as escapes."""
    return SubElement(parent, tag, {key: inert(value) for key, value in attributes.items()})


def _add_stack(root: Element, stack: CheckedStack, config: str | None, failing: tuple[str, ...]) -> None:
    title = stack_title(stack)
    suite = _add(root, "testsuite", name=title)
    properties = _add(suite, "properties")
    undecided = sum(finding.status == "undecided" for finding in stack.findings)
    for key, value in {"source": stack.source, "config": config or "the defaults", "undecided": undecided}.items():
        _add(properties, "property", name=key, value=str(value))
    seen: Counter[str] = Counter()
    for finding in stack.findings:
        if finding.is_quiet:
            continue
        place, label = place_of(stack, finding), label_of(finding)
        name = f"{short_type(finding)} {finding.resource.name}: {finding.rule} {path_of(finding)}".rstrip()
        seen[name] += 1  # GitLab shows only one of the cases that share a name.
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        case = _add(suite, "testcase", classname=title, name=name, file=place.file)
        if label in failing:
            outcome = _add(case, "failure", message=message_of(finding), type=finding.rule)
        else:
            outcome = _add(case, "skipped", message=f"{label}: {waiver_terms(finding) or message_of(finding)}")
        outcome.text = _details(finding, subject_of(stack, finding), str(place))
    if stack.complete and not seen:
        _add(suite, "testcase", classname=title, name=count_of(stack.resources, "Spot resource"))


def _details(finding: Finding, subject: str, place: str) -> str:
    parts = {
        "Resource": subject,
        "Found": message_of(finding),
        "At": place,
        "Fix": fix_of(finding),
        "Note": finding.notice,
    }
    return "\n".join(f"{key}: {inert(text.strip())}" for key, text in parts.items() if text)
