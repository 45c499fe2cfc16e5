"""Checks between Ocean CD rollout specs, strategies and verification templates."""

from collections.abc import Iterator
from typing import NamedTuple

from policypack.checks.registry import TEXT, Problem, check
from policypack.model.resource import UNKNOWN
from policypack.provider.relations import relation_of
from policypack.provider.schema import require_type
from policypack.view.field import Field, known
from policypack.view.relations import related, target_named, target_of
from policypack.view.stack import Stack, needs_missing_resource

_STRATEGY = "oceancd/strategy"


class _Needs(NamedTuple):
    """What a strategy asks of each rollout spec that uses it."""

    arguments: dict[str, Field]
    """The arguments to which its templates give no value."""
    has_unseen_arguments: bool
    header_routes: list[Field]


@check("supplies_arguments", reads=TEXT)
def supplies_arguments(field: Field, *, names: list[Field], stack: Stack) -> Iterator[Problem]:
    """The rollout spec has, at `names`, every argument that the named strategy's templates give no value."""
    needs = _needs_of(field, stack)
    for argument, declared in needs.arguments.items():
        if not any(name.value == argument for name in known(names)):
            message = (
                "{path} leads to the template {argument.name}, whose argument {argument} has no value. "
                "Give it one in {input:strategy.args}."
            )
            yield Problem(field, message, argument=declared)
    if needs.has_unseen_arguments:
        raise needs_missing_resource(field)


@check("no_header_routes", reads=TEXT)
def no_header_routes(field: Field, *, stack: Stack) -> Problem | None:
    """The named strategy does not route traffic by header."""
    if any(matches.value for matches in known(_needs_of(field, stack).header_routes)):
        return Problem(field, "{path} is {value}, a strategy that routes by header.")
    return None


@check("names_finite_template", reads=TEXT)
def names_finite_template(field: Field, *, stack: Stack) -> Problem | None:
    """In the named verification template, every metric with an interval also has a count, so it ends."""
    template = target_named(stack, relation_of(require_type(_STRATEGY).token, "templates"), field.text)
    if template is None:
        raise needs_missing_resource(field)
    for metric in known(Field.root(template)["metrics"].items()):
        if metric["count"].value is None and metric["interval"].value:
            message = "{path} is {value}, a template whose {metric.path} has an interval but no count, so the step "
            return Problem(field, f"{message}never ends. Give the metric a count.", metric=metric)
    return None


def _needs_of(name: Field, stack: Stack) -> _Needs:
    strategy = target_of(stack, relation_of(require_type("oceancd/rolloutSpec").token, "strategy"), name)
    if strategy is None:
        raise needs_missing_resource(name)
    return stack.index(_needs_by_strategy)[strategy.address]


def _needs_by_strategy(stack: Stack) -> dict[str, _Needs]:
    return {strategy.address: _needs(Field.root(strategy), stack) for strategy in stack.of_type(_STRATEGY)}


def _needs(strategy: Field, stack: Stack) -> _Needs:
    arguments: dict[str, Field] = {}
    templates, has_unseen = related(stack, strategy.resource, "templates")
    for argument in (each for found in templates for each in Field.root(found)["args"].items()):
        name, sources = argument["argName"], (argument["value"].raw, argument["valueFrom"].raw)
        if name.raw is UNKNOWN:
            has_unseen = True
        elif name.raw and sources == (None, None):
            arguments.setdefault(name.raw, name)
    routes = [step["setHeaderRoute"]["matches"] for step in strategy["canary"]["steps"].items()]
    return _Needs(arguments, has_unseen, routes)
