"""Warns of boot scripts that a preview cannot show, since a credential in one stops the deploy halfway."""

from collections.abc import Iterable

from policypack.model.finding import Finding
from policypack.model.levels import BLOCKING_LEVELS
from policypack.model.resource import UNKNOWN, Resource

_RULE = "no-plaintext-secrets"
# An unknown tag or argument is nearly always an id, so only whole scripts are worth a warning.
_SCRIPTS = ("userData", "customData", "startupScript", "shutdownScript")
_MOST_NAMED = 3


def late_check_notices(findings: Iterable[Finding], resources: Iterable[Resource]) -> list[str]:
    """At most one, however many scripts there are."""
    waiting = {
        (f.resource.address, f.path_text)
        for f in findings
        if f.rule == _RULE and f.status == "undecided" and f.level in BLOCKING_LEVELS and not f.blocking
    }
    scripts = [
        f'{key} of "{resource.name}"'
        for resource in (resources if waiting else ())
        for key in _SCRIPTS
        if (resource.address, key) in waiting and resource.inputs.get(key) is UNKNOWN
    ]
    if not scripts:
        return []
    more = f" and {len(scripts) - _MOST_NAMED:,} more" if scripts[_MOST_NAMED:] else ""
    return [
        f"{_RULE} cannot read {', '.join(scripts[:_MOST_NAMED])}{more} before the deploy, so a credential there would "
        "stop `pulumi up` halfway; look for one now with `spot-policy check --run`"
    ]
