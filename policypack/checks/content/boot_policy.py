"""Checks for a team's own rules on what boot data runs and sets."""

import re
from typing import Any

from policypack.checks.content.boot_data import at_line, boot_data
from policypack.checks.registry import TEXT, Choices, Problem, check
from policypack.view.field import Field, Undecided

_FORMATS = ("cloud-config", "node-config", "bottlerocket", "ecs")


@check("runs_command", reads=TEXT, sees_absent=True)
def runs_command(field: Field, *, command: re.Pattern[str]) -> Problem | None:
    """On every boot, the boot data runs a command whose start matches `command`. A comment or a branch does not count.

    A node group that inherits its boot data passes. What cannot be followed, such as PowerShell, is undecided.
    """
    if field.effective is None:
        return Problem(field, "{path} is not set, so nothing runs {command}. Give a script that does.")
    data = boot_data(field)
    found = list(data.commands(command))
    if any(is_certain for _, is_certain in found):
        return None
    if not data.is_followed:
        raise Undecided(field)
    if found:
        return at_line(field, found[0][0], "{command} runs only in some cases. Run it on every boot.")
    return Problem(field, "{path} never runs {command}. Add it.")


@check("never_runs_command", reads=TEXT, by_value=True)
def never_runs_command(field: Field, *, command: re.Pattern[str]) -> Problem | None:
    """The boot data has no command, in any branch, whose start matches `command`."""
    data = boot_data(field)
    for place, _ in data.commands(command):
        return at_line(field, place, "this runs {command}. Remove it.")
    if not data.is_followed:
        raise Undecided(field)
    return None


def _known_format(arguments: dict[str, Any]) -> None:
    if arguments["format"] not in _FORMATS:
        raise ValueError(f"format must be one of {', '.join(_FORMATS)}")


@check("boot_setting", reads=TEXT, by_value=True, arguments=_known_format)
def boot_setting(field: Field, *, format: str, key: str, values: Choices) -> Problem | None:
    """The setting at the dotted `key` has one of the `values`, or the boot data has nothing in this `format`.

    The format is `cloud-config`, `node-config`, `bottlerocket` or `ecs`.
    """
    from policypack.content.boot.settings import Unreadable, setting_in

    try:
        found = setting_in(boot_data(field), format, key)
    except Unreadable:
        raise Undecided(field) from None
    if found is None or found.value in values:
        return None
    if found.place is None:
        return Problem(field, "{path} does not set {key}. Set it to {values}.")
    return at_line(field, found.place, "{key} has another value. Set it to {values}.")
