"""Checks on which inputs are set."""

from collections.abc import Iterator

from policypack.checks.registry import TEXT, Problem, check
from policypack.model.release import FIRST_RELEASE
from policypack.model.resource import UNKNOWN
from policypack.support.spelling import near_miss
from policypack.support.text import join_words
from policypack.view.field import Field, Undecided, known


@check("required", sees_absent=True, by_value=True, shortcut=lambda: bool)
def required(field: Field) -> Problem | None:
    """The input is given. False and an empty block count as given; an empty list or map does not."""
    return None if _is_given(field) else Problem(field, "{path} is {value}. Set it.")


@check("not_empty", reads=TEXT, sees_absent=True, shortcut=lambda: bool)
def not_empty(field: Field) -> Problem | None:
    """The input is not written as `""`, which the provider's own test for a required input lets through."""
    if field.value is None and field.path in field.resource.empty_texts:
        return Problem(field, "{path} is an empty text, but needs a value.")
    return None


@check("any_of", sees_absent=True, shortcut=lambda: bool)
def any_of(fields: list[Field]) -> Problem | None:
    """At least one of `paths` is given a value other than false."""
    for field in known(fields):
        if _is_given(field) and field.raw is not False:
            return None
    dropped = fields[0].resource.dropped_negatives
    since = "0.2.0" if dropped and any(field.path in dropped for field in fields) else FIRST_RELEASE
    return Problem(fields[0], "None of {inputs.path} is set. Set one.", since=since, inputs=fields)


@check("forbidden", by_value=True)
def forbidden(field: Field) -> Problem | None:
    """The input is not set."""
    return Problem(field, "{path} is {value}. Remove it.") if field.is_set else None


@check("ignored", by_value=True)
def ignored(field: Field) -> Problem | None:
    """The input is not set. Use it for an input that has no effect, which is what the message says."""
    return Problem(field, "{path} is {value}, but has no effect.") if field.is_set else None


@check("all_ignored")
def all_ignored(fields: list[Field]) -> Problem | None:
    """None of `paths` is set. Use it for inputs that have no effect. All that are set share one finding."""
    given = [field for field in fields if field.is_set]
    if not given:
        return None
    paths = join_words(["{path}", *(f"{{input:{field.key}}}" for field in given[1:])])
    message = f"{paths} {'have' if given[1:] else 'has'} no effect."
    return Problem(given[0], message, fingerprint=[field.schema.path for field in given])


@check("exclusive", compares=True)
def exclusive(fields: list[Field]) -> Problem | None:
    """At most one of `paths` is set."""
    given: list[Field] = []
    unknown: list[Undecided] = []
    for field in fields:
        try:
            if field.is_set:
                given.append(field)
        except Undecided as undecided:
            unknown.append(undecided)
    if len(given) > 1:
        message = "{inputs.path} exclude each other. Keep one."
        return Problem(given[0], message, inputs=given, fingerprint=[field.schema.path for field in given])
    if unknown and len(given) + len(unknown) > 1:
        raise unknown[0]
    return None


@check("items_have", reads=("list",))
def items_have(field: Field, *, inputs: list[Field]) -> Problem | None:
    """Every item of the list gives each of `inputs`; an empty block counts. The whole list gets one finding."""
    if missing := list(dict.fromkeys(str(each.key) for each in inputs if each.raw is None)):
        names = join_words([f"{{input:{key}}}" for key in missing], "or")
        return Problem(field, f"{{path}} has items without {names}.", fingerprint=missing)
    list(known(inputs))  # Undecided, if one is unknown.
    return None


@check("known_inputs", sees_absent=True)
def known_inputs(root: Field) -> Iterator[Problem]:
    """No input's name looks like a misspelling of an input of this type. Takes no path."""
    for *block, key in root.resource.unrecognized_inputs:
        field = _field_at(root, block)
        if meant := near_miss(str(key), field.schema.children):
            misspelt = Field(None, field.schema, key, field, root.resource)
            yield Problem(misspelt, f'{{path}} is not an input of this type. Did you mean "{{input:{meant}}}"?')


@check("readable_inputs", sees_absent=True)
def readable_inputs(root: Field) -> Iterator[Problem]:
    """Every value is of a type that the provider can convert. Takes no path."""
    words = {"string": "text", "integer": "a whole number", "boolean": "true or false", "object": "a block"}
    for path in root.resource.wrong_type_inputs:
        field = _field_at(root, list(path))
        wanted = words.get(field.schema.kind, f"a {field.schema.kind}")
        outcome = ", so it was not checked" if field.raw is UNKNOWN else ", although the provider converts it"
        yield Problem(field, f"{{path}} has the wrong type{outcome}. Write {wanted}.", fingerprint=["unknown"])


@check("numbers_sent", sees_absent=True)
def numbers_sent(root: Field) -> Iterator[Problem]:
    """No number is a negative that the provider drops, or has a fraction that it cuts off. Takes no path."""
    for path in root.resource.dropped_negatives:
        message = "{path} is negative, so the provider does not send it. Remove it, or set the number that you mean."
        yield Problem(_field_at(root, list(path)), message, fingerprint=["negative"])
    for path in root.resource.cut_fractions:
        message = "{path} has a fraction, which the provider cuts off. Write a whole number."
        yield Problem(_field_at(root, list(path)), message, fingerprint=["fraction"])


def _field_at(field: Field, path: list[str | int]) -> Field:
    for key in path:
        field = field[str(key)] if field.schema.kind == "object" else field.item(key)
    return field


def _is_given(field: Field) -> bool:
    return field.value is not None and (field.schema.kind not in ("list", "map") or bool(field.value))
