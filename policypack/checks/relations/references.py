"""Checks on ids and names that point from one resource to another."""

from policypack.checks.arguments import name_input, resource_types
from policypack.checks.registry import TEXT, Problem, check
from policypack.model.resource import UNKNOWN
from policypack.provider.schema import require_type
from policypack.provider.snapshot import short_name
from policypack.provider.terraform_names import terraform_type
from policypack.view.field import Field, Undecided
from policypack.view.names import names_in
from policypack.view.relations import related
from policypack.view.stack import Stack, needs_missing_resource


@check("unique_in_stack", reads=TEXT, needs_top_level=True)
def unique_in_stack(field: Field, *, stack: Stack) -> Problem | None:
    """No other resource of this type has the same value in this top-level input.

    Among duplicates, the resource whose address (URN) sorts first passes, so the order in the source does not matter.
    """
    first = names_in(stack, field.resource.type, str(field.key)).first[field.text]
    if first.resource is field.resource:
        return None
    return Problem(field, "{path} is the same as on {first.name}. Change one of them.", first=first)


@check("names_resource", reads=TEXT, arguments=name_input)
def names_resource(field: Field, *, target: str, key: str, stack: Stack) -> Problem | None:
    """The text does not look like a misspelling of the input `key` of a `target` resource in the same stack.

    It also fails if the text is a resource's name in the program and Pulumi adds a suffix to that name. Any other name
    passes, because it may belong to another stack.
    """
    names = names_in(stack, target, key)
    if names.owner(field.text):
        return None
    if field.text in names.auto_named:
        message = "{path} is {value}, but that resource sets no name, so {term:tool} adds a suffix. "
        problem = Problem(field, message + "Pass its name {term:output}.")
    elif meant := names.misspelt_by(field.text):
        if field.is_safe_to_show and meant.is_safe_to_show:
            problem = Problem(field, "{path} is {value}, which is not in this stack. Did you mean {name}?", name=meant)
        else:  # The two names differ so little that showing one would reveal the secret one.
            problem = Problem(
                field, "{path} just misses a name in this stack. Check its spelling.", fingerprint=[target]
            )
    else:
        return None
    if not names.is_complete:
        raise needs_missing_resource(field)
    return problem


@check("not_id_of", reads=TEXT, arguments=resource_types("others"), needs_top_level=True)
def not_id_of(field: Field, *, others: list[str], stack: Stack, only_unknown: bool = False) -> Problem | None:
    """This top-level input is not the id of a resource whose type is in `others`.

    An unknown value fails if it is computed from such a resource and nothing else. With `only_unknown`, only unknown
    values are checked.
    """
    resource, key = field.resource, str(field.key)
    tokens = [require_type(name).token for name in others]
    if field.raw is not UNKNOWN:
        found = [] if only_unknown else [stack.with_id(token, field.text) for token in tokens]
    elif sources := (resource.dependencies or {}).get(key):
        found = [each for token in tokens for each in stack.referenced(resource, key, token) if len(sources) == 1]
    else:
        raise Undecided(field)
    wrong = next(filter(None, found), None)
    if wrong is None:
        return None
    kind = terraform_type(wrong.type).type if wrong.identity.is_terraform else short_name(wrong.type)
    message = f"{{path}} comes from {{wrong.name}}, which is of the type {kind}."
    return Problem(field, message, wrong=Field.root(wrong), fingerprint=[wrong.type])


@check("listed_by_cluster")
def listed_by_cluster(field: Field, *, stack: Stack) -> Problem | None:
    """A cluster lists this extended resource definition. It is undecided in a stack with no cluster."""
    clusters = related(stack, field.resource, "clusters")
    if clusters.found:
        return None
    if clusters.may_have_more or not stack.of_type("aws/ocean"):
        raise needs_missing_resource(field)
    message = "{path} has no effect: no cluster in this stack lists this id in "
    return Problem(field, message + "{input:autoscaler.extendedResourceDefinitions}. Add it there.")
