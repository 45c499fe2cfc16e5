"""Keeps secrets out of the text of a program's error.

No search can find every slice or encoding of a secret. So when the program may hold one, the text is left out unless it
can only have come from the source code.
"""

from __future__ import annotations

import os
import re

SECRET_VARIABLE = re.compile(r"TOKEN|SECRET|PASSWORD|PASSPHRASE|_KEY", re.IGNORECASE)

_SHORTEST_SECRET_VARIABLE = 8
_LEFT_OUT = "\nThe error's text is left out, since it may show part of a secret. `pulumi preview` prints it."


def with_error_text(cause: str, text: str, *, may_show_secret: bool) -> str:
    return cause + (_LEFT_OUT if may_show_secret else f": {_without_variables(text)}".removesuffix(": "))


def _without_variables(text: str) -> str:
    """A library may have read a secret from the environment, which the program then shows."""
    for name, value in sorted(os.environ.items(), key=lambda item: -len(item[1])):
        if SECRET_VARIABLE.search(name) and len(value) >= _SHORTEST_SECRET_VARIABLE:
            for form in filter(str.strip, (value, repr(value)[1:-1], *value.splitlines())):
                text = text.replace(form, "[secret]")
    return text
