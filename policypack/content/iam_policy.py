"""Reads an AWS policy document. Each answer leans towards "may", so that only a plain refusal is reported."""

from fnmatch import fnmatchcase
from typing import Any

import msgspec

Statement = dict[str, Any]


def allowing(document: str, action: str) -> list[Statement] | None:
    """The statements that may allow the action, whatever their conditions. None if the text is no policy."""
    try:
        statements = _listed(msgspec.json.decode(document, type=dict[str, Any]).get("Statement"))
    except (msgspec.DecodeError, RecursionError):
        return None
    if not statements or not all(isinstance(statement, dict) for statement in statements):
        return None
    return [each for each in statements if each.get("Effect") != "Deny" and _covers(each, action)]


def may_be_for(statement: Statement, kind: str, name: str) -> bool:
    """Whether its principals include everyone, or one of this kind ("Service" or "AWS") whose text has `name`."""
    principals = statement.get("Principal")
    if not isinstance(principals, dict):
        return principals == "*" or "NotPrincipal" in statement
    return "*" in _listed(principals.get("AWS")) or any(
        name.lower() in str(each).lower() for each in _listed(principals.get(kind))
    )


def _covers(statement: Statement, action: str) -> bool:
    globs = (str(glob).lower() for glob in _listed(statement.get("Action")))
    return "NotAction" in statement or any(fnmatchcase(action.lower(), glob) for glob in globs)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
