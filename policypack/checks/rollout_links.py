"""Checks that follow an Ocean CD rollout spec to its strategy, and a strategy to its verification templates."""

from collections.abc import Iterator
from typing import NamedTuple

from policypack.checks.registry import TEXT, Problem, check
from policypack.model import UNKNOWN, Resource
from policypack.provider.field import Field, known
from policypack.provider.names import names_in
from policypack.provider.shapes import known_type
from policypack.provider.stack import Stack, out_of_sight

_STRATEGY = "oceancd/strategy"
_TEMPLATE = "oceancd/verificationTemplate"


class _Needs(NamedTuple):
    """What a strategy asks of each rollout spec that uses it."""

    arguments: dict[str, Field]
    """The arguments to which its templates give no value."""
    has_unseen_arguments: bool
    header_routes: list[Field]


@check("supplies_arguments", reads=TEXT)
def supplies_arguments(field: Field, *, names: list[Field], stack: Stack) -> Iterator[Problem]:
    """The rollout spec's argument `names` cover those that the templates of the strategy named here leave open."""
    needs = _needs_of(field, stack)
    for argument, declared in needs.arguments.items():
        if not any(name.value == argument for name in known(names)):
            message = (
                "{path} leads to the template {argument.name}, whose argument {argument} has no value. "
                "Give it one in strategy.args."
            )
            yield Problem(field, message, argument=declared)
    if needs.has_unseen_arguments:
        raise out_of_sight(field)


@check("no_header_routes", reads=TEXT)
def no_header_routes(field: Field, *, stack: Stack) -> Problem | None:
    """The strategy named here routes no traffic by header."""
    if any(matches.value for matches in known(_needs_of(field, stack).header_routes)):
        return Problem(field, "{path} is {value}, a strategy that routes by header.")
    return None


@check("names_finite_template", reads=TEXT)
def names_finite_template(field: Field, *, stack: Stack) -> Problem | None:
    """No metric of the verification template named here has an interval but no count."""
    template = _template(field.text, stack)
    if template is None:
        raise out_of_sight(field)
    for metric in known(Field.root(template)["metrics"].items()):
        if metric["count"].value is None and metric["interval"].value:
            message = "{path} is {value}, a template whose {metric.path} has an interval but no count, so the step "
            return Problem(field, f"{message}never ends. Give the metric a count.", metric=metric)
    return None


def _template(name: str, stack: Stack) -> Resource | None:
    return names_in(stack, _TEMPLATE, "name").owner(name)


def _needs_of(name: Field, stack: Stack) -> _Needs:
    if name.raw is UNKNOWN:
        sources = stack.referenced(name.resource, str(name.location[0]), known_type(_STRATEGY).token)
        strategy = sources[0] if len(sources) == 1 else None
    else:
        strategy = names_in(stack, _STRATEGY, "strategyName").owner(name.text)
    if strategy is None:
        raise out_of_sight(name)
    return stack.index(_needs_by_strategy)[strategy.urn]


def _needs_by_strategy(stack: Stack) -> dict[str, _Needs]:
    return {strategy.urn: _needs(Field.root(strategy), stack) for strategy in stack.of_type(_STRATEGY)}


def _needs(strategy: Field, stack: Stack) -> _Needs:
    arguments: dict[str, Field] = {}
    templates = list(_templates(strategy, stack))
    has_unseen = None in templates
    for argument in (each for found in templates if found for each in Field.root(found)["args"].items()):
        name, sources = argument["argName"], (argument["value"].raw, argument["valueFrom"].raw)
        if name.raw is UNKNOWN:
            has_unseen = True
        elif name.raw and sources == (None, None):
            arguments.setdefault(name.raw, name)
    routes = [step["setHeaderRoute"]["matches"] for step in strategy["canary"]["steps"].items()]
    return _Needs(arguments, has_unseen, routes)


def _templates(strategy: Field, stack: Stack) -> Iterator[Resource | None]:
    """None for a template that the stack does not show."""
    for key in ("canary", "rolling"):
        verifications = [step["verification"] for step in strategy[key]["steps"].items()]
        if key == "canary":
            verifications.append(strategy[key]["backgroundVerification"])
        for name in (name for each in verifications for name in each["templateNames"].items()):
            if name.raw is not None:
                yield None if name.raw is UNKNOWN else _template(name.raw, stack)
        # On a first preview a name may be unknown, but what it was computed from is not.
        yield from stack.referenced(strategy.resource, key, known_type(_TEMPLATE).token)
