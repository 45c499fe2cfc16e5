"""Checks on all the items of a list at once."""

from policypack.checks.registry import Problem, check, join_words
from policypack.model import UNKNOWN
from policypack.provider.field import Field, Undecided


@check("items_have", reads=("list",))
def items_have(field: Field, *, inputs: list[Field]) -> Problem | None:
    """Every item of the list gives each of `inputs`, if only as an empty block. It reports the list once."""
    if missing := list(dict.fromkeys(str(each.key) for each in inputs if each.raw is None)):
        return Problem(field, f"{{path}} has items without {join_words(missing, 'or')}.", evidence=missing)
    for each in inputs:
        if each.raw is UNKNOWN:
            raise Undecided(each)
    return None
