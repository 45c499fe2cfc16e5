"""Runs a rule's examples through the same decoder and engine as a preview."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from policypack.catalogue.rule import ActiveRule, Example, Neighbour, Rule
from policypack.engine.checker import Checker
from policypack.engine.findings import CRASHED
from policypack.model.dialect import Dialect
from policypack.model.finding import Finding
from policypack.model.identity import ResourceId, StackName
from policypack.model.resource import Change, Resource
from policypack.policy.duplicates import drop_duplicates
from policypack.provider.decode import decode_resource
from policypack.provider.schema import readable_type
from policypack.support.errors import InputError
from policypack.support.yamlfile import YamlMap
from policypack.view.stack import Stack

_STACK = StackName(None, "examples", "dev")


class ExampleRunner:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect

    def results(self, rule: Rule) -> Iterator[InputError | None]:
        """For each case of each example, what went wrong. A rule needs a case that fails and one that passes."""
        examples = rule.read_examples()
        for verdict in ("fails", "passes"):
            if all(getattr(example, verdict) is None for example, _ in examples):
                yield rule.document.error(f"{rule.id} has no example that {verdict}", "examples")
        for example, entry in examples:
            for verdict in ("fails", "passes", "undecided"):
                if getattr(example, verdict) is not None:
                    yield self._error_in(rule, example, entry, verdict)

    def findings(self, rule: Rule, example: Example, inputs: dict[str, Any]) -> list[Finding]:
        types = {"example": example.type} | {other.name: other.type for other in example.beside}
        subject = self.resource(example.type, "example", inputs, types, ignore_changes=tuple(example.ignore_changes))
        resources = [self._deployed(subject, example)]
        resources += (self._deployed(self.resource(o.type, o.name, o.inputs, types), o) for o in example.beside)
        if rule.category == "change" and not subject.change:
            raise LookupError("an example of a change rule needs before or action")
        deleted = [each for each in resources if each.change and each.change.action == "delete"]
        stack = Stack([each for each in resources if all(each is not gone for gone in deleted)], deleted=deleted)
        for resource in (*stack.resources, *(each.change.old for each in stack.changed if each.change)):
            mistakes = resource.unrecognized_inputs + resource.wrong_type_inputs
            if mistakes and not any(clause.check in ("known_inputs", "readable_inputs") for clause in rule.clauses):
                raise LookupError(f"the input {'.'.join(map(str, mistakes[0]))} does not exist, or has the wrong type")
        created = [each.identity for each in stack.resources if not each.id and not each.change]
        checker = Checker([ActiveRule(rule, "mandatory", rule.defaults | example.parameters)])
        passes = (checker.check_resource(subject), checker.check_stack(stack))
        found = (finding for raw in passes for finding in drop_duplicates(raw, {rule.id: rule}))
        # A delete may be reported on the resource that takes its place.
        return [finding for finding in found if finding.resource == subject.identity or finding.resource in created]

    def _deployed(self, resource: Resource, written: Example | Neighbour) -> Resource:
        """Adds what the example says that the deploy does to the resource."""
        action = written.action or ("update" if written.before is not None else None)
        if action and action != "create":
            old = (
                replace(resource)
                if written.before is None
                else self.resource(resource.type, resource.name, written.before)
            )
            resource.change = Change(action, old)
            if isinstance(written, Example):
                resource.change.is_retained = written.retain_on_delete
                if written.live is not None:
                    resource.change.saved = self.resource(
                        resource.type, resource.name, (written.before or {}) | written.live
                    )
        if action not in (None, "update", "delete"):
            resource.id = None
        return resource

    def resource(
        self, type_name: str, name: str, inputs: dict[str, Any], others: dict[str, str] | None = None, **details: Any
    ) -> Resource:
        """`others` has the type of each resource that an input may be computed from, by name."""
        dependencies: dict[str, list[str]] = {}
        for key, value in inputs.items():
            for source in dict.fromkeys(_sources(value)):
                if source not in (others or {}):
                    raise LookupError(f'there is no resource "{source}" under beside')
                dependencies.setdefault(key, []).append(self._identity((others or {})[source], source).address)
        identity, inputs = self._identity(type_name, name), self.in_dialect(inputs)
        return decode_resource(identity, inputs, self._dialect, id=name, dependencies=dependencies, **details)

    def _identity(self, type_name: str, name: str) -> ResourceId:
        return self._dialect.identify(_STACK, readable_type(type_name).token, name)

    def in_dialect(self, value: Any) -> Any:
        """Examples write an unknown as `$unknown` or `$from(RESOURCE)`, and a secret as `{$secret: VALUE}`."""
        if isinstance(value, dict):
            if "$secret" in value:
                return self._dialect.write_secret(self.in_dialect(value["$secret"]))
            return {key: self.in_dialect(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.in_dialect(item) for item in value]
        return self._dialect.write_unknown() if value == "$unknown" or any(_sources(value)) else value

    def _error_in(self, rule: Rule, example: Example, entry: YamlMap, verdict: str) -> InputError | None:
        try:
            found = self.findings(rule, example, getattr(example, verdict))
        except LookupError as error:
            return entry.error(f"{rule.id}: {error.args[0]}", verdict)
        failed = [finding for finding in found if finding.status == "failed"]
        actual = "fails" if failed else "undecided" if found else "passes"
        if actual != verdict or any(CRASHED in finding.fingerprint for finding in failed):
            outcome = "is undecided" if actual == "undecided" else actual
            details = "".join(f": {finding.message.render(self._dialect)}" for finding in (failed or found)[:1])
            return entry.error(f'{rule.id}: the example under "{verdict}" {outcome}{details}', verdict)
        messages = [each.message.render(self._dialect) for each in failed if example.path in (None, each.path_text)]
        if failed and not messages:
            return entry.error(f"{rule.id}: the example fails at {failed[0].path_text}, not at {example.path}", "path")
        if messages and example.message and not any(example.message in message for message in messages):
            return entry.error(f'{rule.id}: the message lacks "{example.message}". It is: {messages[0]}', "message")
        return None


def _sources(value: Any) -> Iterator[str]:
    """The resources that a value names with `$from`."""
    if isinstance(value, str) and value.startswith("$from(") and value.endswith(")"):
        yield value[len("$from(") : -1]
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _sources(item)
