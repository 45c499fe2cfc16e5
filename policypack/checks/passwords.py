"""Checks on passwords. Their messages say what is asked for, and nothing about the password."""

from policypack.checks.registry import TEXT, Problem, check
from policypack.provider.field import Field


@check("character_classes", reads=TEXT)
def character_classes(field: Field, *, min: int) -> Problem | None:
    """The text has at least `min` of the four classes: lower case, upper case, digits and other characters."""
    classes = {(character.islower(), character.isupper(), character.isdigit()) for character in set(field.text)}
    if len(classes) >= min:
        return None
    return Problem(field, "{path} is too simple. Use {min} of these: lower case, upper case, digits and symbols.")
