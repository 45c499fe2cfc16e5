"""A check on inputs that the provider drops together."""

from policypack.checks.registry import Problem, check, join_words
from policypack.provider.field import Field


@check("all_ignored")
def all_ignored(fields: list[Field]) -> Problem | None:
    """None of `paths` is set, as they would have no effect. Those that are make one finding."""
    given = [field for field in fields if field.is_set]
    if not given:
        return None
    paths = join_words([given[0].path, *(str(field.key) for field in given[1:])])
    message = f"{paths} {'have' if given[1:] else 'has'} no effect."
    return Problem(given[0], message, evidence=[field.shape.path for field in given])
