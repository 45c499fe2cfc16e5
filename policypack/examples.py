"""Runs a rule's examples through the same decoding and engine as a preview."""

from collections.abc import Iterator
from typing import Any

from policypack.catalogue.rule import Example, Rule
from policypack.engine.checker import Checker
from policypack.engine.findings import CRASHED
from policypack.engine.step import ActiveRule
from policypack.errors import InputError
from policypack.model import Finding, Resource
from policypack.provider.decode import decode_resource
from policypack.provider.shapes import known_type
from policypack.provider.stack import Stack
from policypack.provider.wire import UNKNOWN_TEXT, secret
from policypack.yamlfile import YamlMap

SUBJECT_NAME = "example"


def wire_form(value: Any) -> Any:
    """Examples write an unknown as `$unknown` and a secret as `{$secret: VALUE}`."""
    if isinstance(value, dict):
        if "$secret" in value:
            return secret(wire_form(value["$secret"]))
        return {key: wire_form(item) for key, item in value.items()}
    if isinstance(value, list):
        return [wire_form(item) for item in value]
    return UNKNOWN_TEXT if value == "$unknown" else value


def example_resource(type_name: str, name: str, inputs: dict[str, Any], **details: Any) -> Resource:
    token = known_type(type_name).token
    urn = f"urn:pulumi:dev::examples::{token}::{name}"
    return decode_resource(urn, token, wire_form(inputs), id=name, dependencies={}, **details)


def run_example(rule: Rule, example: Example, inputs: dict[str, Any]) -> list[Finding]:
    subject = example_resource(example.type, SUBJECT_NAME, inputs, ignore_changes=tuple(example.ignore_changes))
    stack = Stack([subject, *(example_resource(other.type, other.name, other.inputs) for other in example.beside)])
    for resource in stack.resources:
        mistakes = resource.strays + resource.misshapen
        if mistakes and not any(clause.check in ("known_inputs", "readable_inputs") for clause in rule.clauses):
            raise LookupError(f"the input {'.'.join(map(str, mistakes[0]))} does not exist, or has the wrong type")
    checker = Checker([ActiveRule(rule, "mandatory", rule.defaults | example.parameters)])
    found = [*checker.check_resource(subject), *checker.check_stack(stack)]
    return [finding for finding in found if finding.urn == subject.urn]


def example_results(rule: Rule) -> Iterator[InputError | None]:
    """For each case of each example, what went wrong. A rule needs a case that fails and one that passes."""
    examples = rule.read_examples()
    for verdict in ("fails", "passes"):
        if all(getattr(example, verdict) is None for example, _ in examples):
            yield rule.document.error(f"{rule.id} has no example that {verdict}", "examples")
    for example, entry in examples:
        for verdict in ("fails", "passes", "undecided"):
            if (inputs := getattr(example, verdict)) is not None:
                yield _judge(rule, example, entry, verdict, inputs)


def _judge(rule: Rule, example: Example, entry: YamlMap, verdict: str, inputs: dict[str, Any]) -> InputError | None:
    try:
        found = run_example(rule, example, inputs)
    except LookupError as error:
        return entry.error(f"{rule.id}: {error.args[0]}", verdict)
    failed = [finding for finding in found if finding.status == "failed"]
    actual = "fails" if failed else "undecided" if found else "passes"
    if actual != verdict or any(CRASHED in finding.evidence for finding in failed):
        outcome = "is undecided" if actual == "undecided" else actual
        details = "".join(f": {finding.message}" for finding in (failed or found)[:1])
        return entry.error(f'{rule.id}: the example under "{verdict}" {outcome}{details}', verdict)
    if failed and example.path is not None and example.path not in (finding.path for finding in failed):
        return entry.error(f"{rule.id}: the example fails at {failed[0].path}, not at {example.path}", "path")
    messages = [finding.message for finding in failed if example.path in (None, finding.path)]
    if messages and example.message and not any(example.message in message for message in messages):
        return entry.error(f'{rule.id}: the message lacks "{example.message}". It is: {messages[0]}', "message")
    return None
