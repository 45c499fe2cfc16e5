"""Checks on ids and names that point from one resource to another."""

from typing import NamedTuple

from policypack.checks.registry import TEXT, Problem, check
from policypack.model import UNKNOWN
from policypack.provider.field import Field, Undecided
from policypack.provider.names import names_in
from policypack.provider.shapes import known_type
from policypack.provider.snapshot import short_name, tokens_by_name
from policypack.provider.stack import Stack, out_of_sight


@check("unique_in_stack", reads=TEXT)
def unique_in_stack(field: Field, *, stack: Stack) -> Problem | None:
    """No other resource of this type has the same value in this top-level input.

    Of those that do, the one whose URN sorts first passes, so that the order of the source does not matter.
    """
    first = names_in(stack, field.resource.type, str(field.key)).first[field.text]
    if first.resource is field.resource:
        return None
    return Problem(field, "{path} is the same as on {first.name}. Change one of them.", first=first)


@check("names_resource", reads=TEXT)
def names_resource(field: Field, *, target: str, key: str, stack: Stack) -> Problem | None:
    """The text does not just miss the input `key` of a resource of the type `target`.

    It may be neither a misspelling of it, nor the name in the program of a resource that Pulumi names. Any other name
    may belong to another stack, and passes.
    """
    names = names_in(stack, target, key)
    if names.owner(field.text):
        return None
    if field.text in names.auto_named:
        message = "{path} is {value}, but that resource sets no name, so Pulumi adds a suffix. Pass its name output."
        problem = Problem(field, message)
    elif meant := names.misspelt_by(field.text):
        if field.is_quotable and meant.is_quotable:
            problem = Problem(field, "{path} is {value}, which is not in this stack. Did you mean {name}?", name=meant)
        else:  # Either name would all but spell out the hidden one.
            problem = Problem(field, "{path} just misses a name in this stack. Check its spelling.", evidence=[target])
    else:
        return None
    if not names.is_whole:
        raise out_of_sight(field)
    return problem


@check("not_id_of", reads=TEXT)
def not_id_of(field: Field, *, others: list[str], stack: Stack, only_unknown: bool = False) -> Problem | None:
    """This top-level input is not the id of a resource of one of the types `others`.

    While it is unknown, it is not computed from such a resource alone. With `only_unknown`, that is all it checks.
    """
    resource, key = field.resource, str(field.key)
    tokens = [tokens_by_name()[name] for name in others]
    if field.raw is not UNKNOWN:
        found = [] if only_unknown else [stack.with_id(token, field.text) for token in tokens]
    elif sources := (resource.dependencies or {}).get(key):
        found = [each for token in tokens for each in stack.referenced(resource, key, token) if len(sources) == 1]
    else:
        raise Undecided(field)
    wrong = next(filter(None, found), None)
    if wrong is None:
        return None
    message = f"{{path}} comes from {{wrong.name}}, which is of the type {short_name(wrong.type)}."
    return Problem(field, message, wrong=Field.root(wrong), evidence=[wrong.type])


class _Listed(NamedTuple):
    definitions: set[str]
    """Ids and URNs."""
    has_untraced_id: bool
    has_unknown: bool


def _listed_definitions(stack: Stack) -> _Listed:
    token = known_type("aws/oceanExtendedResourceDefinition").token
    definitions: set[str] = set()
    has_untraced_id = has_unknown = False
    for cluster in stack.of_type("aws/ocean"):
        listed = [item.raw for item in Field.root(cluster)["autoscaler"]["extendedResourceDefinitions"].items()]
        sources = stack.referenced(cluster, "autoscaler", token)
        definitions.update((each for each in listed if type(each) is str), (source.urn for source in sources))
        if len(listed) > len(sources):
            has_untraced_id = True
            has_unknown |= UNKNOWN in listed
    return _Listed(definitions, has_untraced_id, has_unknown)


@check("listed_by_cluster")
def listed_by_cluster(field: Field, *, stack: Stack) -> Problem | None:
    """A cluster lists this extended resource definition. It is undecided in a stack with no cluster."""
    resource, listed = field.resource, stack.index(_listed_definitions)
    if resource.urn in listed.definitions or resource.id in listed.definitions:
        return None
    is_in_doubt = listed.has_unknown or (listed.has_untraced_id and not resource.id)
    if is_in_doubt or not stack.complete or not stack.of_type("aws/ocean"):
        raise out_of_sight(field)
    message = "{path} has no effect: no cluster in this stack lists this id in autoscaler.extendedResourceDefinitions."
    return Problem(field, f"{message} Add it there.")
