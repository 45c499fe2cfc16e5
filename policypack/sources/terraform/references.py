"""Follows a reference through variables, locals and outputs. What cannot be followed proves nothing."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

import msgspec

from policypack.model.resource import UNKNOWN
from policypack.sources.terraform.documents import Expression, InstanceKey
from policypack.sources.terraform.expressions import COUNT_INDEX, EACH_KEY, expression_in, outermost, steps_of
from policypack.sources.terraform.modules import ModuleInstance

T = TypeVar("T")
_Steps = tuple[str | int, ...]

_LONGEST_CHAIN = 32
_NO_RESOURCES = ("each.", "count.", "var.", "local.")


class Scope(NamedTuple):
    """Where an expression stands: in which instance of a module, and of a block that has `count` or `for_each`."""

    instance: ModuleInstance
    key: InstanceKey = None
    for_each: Expression | None = None
    depth: int = 0
    """How many references led here. Files that are newer than the plan may refer in a circle."""

    def value_of(self, expression: Expression, *, may_guess: bool = False) -> Any:
        """A constant, or the value that the expression names. UNKNOWN if it may do anything else.

        A plan shows `var.on ? true : null` as it shows `var.on`. `may_guess` takes it for the latter.
        """
        if expression.constant_value is not msgspec.UNSET:
            return expression.constant_value
        references = outermost(expression.references)
        is_name = expression.is_name or (may_guess and not expression.is_compound and len(references) == 1)
        if not is_name or self.depth > _LONGEST_CHAIN:
            return UNKNOWN
        match self._steps(references[0]):
            case ("var", str(name), *rest) if self.instance.parent is None:
                return _part_of(self.instance.variables.get(name, UNKNOWN), rest)
            case ("each", "value", *rest) if self.for_each and self.key is not None:
                items = self._outside_block.value_of(self.for_each, may_guess=may_guess)
                return _part_of(self.key if isinstance(items, list) else _part_of(items, [self.key]), rest)
            case ("var" | "local" as kind, str(name), *rest) if definition := self.definition(kind, name):
                scope, defined_as = definition
                return _part_of(scope.value_of(defined_as, may_guess=may_guess), rest)
        return UNKNOWN

    def sources_of(self, expression: Expression, *, is_known: bool) -> list[str] | None:
        """The addresses of the resources that the value is computed from. None if they cannot all be told."""
        if self.depth > _LONGEST_CHAIN or (expression.is_compound and not expression.references):
            return None
        references = outermost(expression.references)
        sources = _joined(self._sources(self._steps(each), is_known) for each in references)
        # As in `var.public ? a.id : b.id` or `a[count.index].id`. A known value may then come from no resource at all.
        may_choose = len(references) > 1 and any(each.startswith(_NO_RESOURCES) for each in references)
        if may_choose and sources:
            return None if is_known else _unless_several(sources)
        return sources

    def _sources(self, steps: _Steps, is_known: bool) -> list[str] | None:
        match steps:
            case ("count" | "path" | "terraform", *_) | ("each", "key"):
                return []
            case ("var", *_) if self.instance.parent is None:
                return []
            case ("each", "value", *_) if self.for_each:
                return self._sources_of_item(self.for_each, is_known)
            case ("var" | "local" as kind, str(name), *rest) if definition := self.definition(kind, name):
                sources = definition[0].sources_of(definition[1], is_known=is_known)
                return _unless_several(sources) if rest else sources
            case ("module", str(name), *rest):
                instances, rest = _picked(self.instance.children.get(name, {}), rest)
                outputs = (self._sources_of_output(each, rest, is_known) for each in instances or ())
                return _joined(outputs) if instances else None
            case ("data", str(kind), str(name), *_):
                return [f"data.{kind}.{name}"]
            case (str(kind), str(name), *rest):
                return _picked(self.instance.resources.get(f"{kind}.{name}", {}), rest)[0]
        return None

    def _sources_of_item(self, for_each: Expression, is_known: bool) -> list[str] | None:
        """With `for_each = aws_subnet.private`, an item is the instance of that resource with the same key."""
        sources = self._outside_block.sources_of(for_each, is_known=is_known)
        if len(for_each.references) == 1 and (
            same := self.instance.resources.get(for_each.references[0], {}).get(self.key)
        ):
            return [same]
        return _unless_several(sources)

    def _sources_of_output(self, instance: ModuleInstance, steps: list[str | int], is_known: bool) -> list[str] | None:
        output = instance.module.config.outputs.get(str(steps[0])) if steps else None
        if output is None:
            return None
        sources = Scope(instance, depth=self.depth + 1).sources_of(output.expression, is_known=is_known)
        return _unless_several(sources) if steps[1:] else sources

    def definition(self, kind: str, name: str) -> "tuple[Scope, Expression] | None":
        """Of a local, or of a variable of a module that another one calls."""
        instance, module = self.instance, self.instance.module
        if kind == "local":
            local = module.files.locals.get(name) if module.files else None
            return (self._outside_block, expression_in(local.text)) if local else None
        if instance.parent is None or name not in module.config.variables:
            return None
        caller = Scope(instance.parent, instance.key, module.for_each, self.depth + 1)
        return caller, module.arguments.get(name) or Expression(module.config.variables[name].default)

    @property
    def _outside_block(self) -> "Scope":
        return Scope(self.instance, depth=self.depth + 1)

    def _steps(self, reference: str) -> _Steps:
        steps = steps_of(reference)
        if self.key is not None and (EACH_KEY in steps or COUNT_INDEX in steps):
            return tuple(self.key if step in (EACH_KEY, COUNT_INDEX) else step for step in steps)
        return steps


def _part_of(value: Any, steps: Iterable[str | int]) -> Any:
    """A missing key is UNKNOWN, because the variable's type may give it a default."""
    for step in steps:
        if isinstance(value, dict):
            value = value.get(str(step), UNKNOWN)
        elif isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
            value = value[step]
        else:
            return UNKNOWN
    return value


def _picked(instances: dict[InstanceKey, T], steps: list[str | int]) -> tuple[list[T] | None, list[str | int]]:
    """The instances that a reference means, and the steps that are left."""
    if steps and steps[0] in instances:
        return [instances[steps[0]]], steps[1:]
    is_clear = None in instances or (instances and not steps)
    return list(instances.values()) if is_clear else None, steps


def _unless_several(sources: list[str] | None) -> list[str] | None:
    """For a part of a value. Which of several sources that part comes from is not known."""
    return sources if sources is not None and len(sources) <= 1 else None


def _joined(groups: Iterable[list[str] | None]) -> list[str] | None:
    found: list[str] = []
    for group in groups:
        if group is None:
            return None
        found += group
    return list(dict.fromkeys(found))
