"""Checks that boot data has none of the mistakes that its own text shows."""

from typing import TYPE_CHECKING, Any, get_args

from policypack.checks.registry import TEXT, Problem, Shortcut, check
from policypack.checks.relations.nodes import cluster_of, reaches_nodes
from policypack.content.boot.faults import Mistake, Place
from policypack.content.boot.reading import reading_of
from policypack.content.decoding import fits_in
from policypack.view.field import Field, Undecided
from policypack.view.stack import Stack

if TYPE_CHECKING:
    from policypack.content.boot.data import BootData

_AZURE_BYTES = 64 * 1024


def boot_data(field: Field) -> "BootData":
    if (data := reading_of(field.text).data) is None:
        raise Undecided(field)
    return data


def at_line(field: Field, place: Place, text: str, **details: Any) -> Problem:
    """The place is not part of the fingerprint, so that a baseline outlasts an edit above it."""
    return Problem(field, f"{{path}}, {place}: {text}", **details)


def if_plain(**_: object) -> Shortcut:
    return _is_plain


def _is_plain(user_data: str) -> bool:
    return reading_of(user_data).is_plain


def _known_mistakes(arguments: dict[str, Any]) -> None:
    if unknown := set(arguments["mistakes"]) - set(get_args(Mistake)):
        raise ValueError(f"there is no mistake {min(unknown)}. There are: {', '.join(get_args(Mistake))}")


@check("boot_data_without", reads=TEXT, by_value=True, shortcut=if_plain, arguments=_known_mistakes)
def boot_data_without(field: Field, *, mistakes: list[str], proved: bool = True) -> Problem | None:
    """The boot data has none of these `mistakes`. With `proved: false`, it looks for the doubtful ones instead."""
    faults = [fault for fault in boot_data(field).faults if fault.mistake in mistakes and fault.is_proved is proved]
    return at_line(field, faults[0].place, faults[0].text) if faults else None


@check("inherited_boot_data_without", reads=TEXT, shortcut=if_plain, arguments=_known_mistakes)
def inherited_boot_data_without(
    field: Field, *, mistakes: list[str], stack: Stack, proved: bool = True
) -> Problem | None:
    """As `boot_data_without`, for a template-only cluster. It also passes if no node group inherits the boot data."""
    return boot_data_without(field, mistakes=mistakes, proved=proved) if reaches_nodes(stack, field) else None


@check("custom_data_size", reads=TEXT, by_value=True)
def custom_data_size(field: Field) -> Problem | None:
    """The custom data fits Azure's limit of 64 KiB. Text in base64 is measured after decoding."""
    if fits_in(field.text, _AZURE_BYTES):
        return None
    return Problem(field, "{path} is above the 64 KiB that Azure takes. Gzip it, or have it download the rest.")


@check("sends_metadata_token", reads=TEXT, by_value=True, shortcut=if_plain)
def sends_metadata_token(field: Field) -> Problem | None:
    """Every request that the script makes to EC2's metadata service carries a token."""
    place = boot_data(field).request_without_token
    return place and at_line(field, place, "this asks for metadata without a token, which IMDSv2 refuses.")


@check("tokens_suit_inherited_script", reads=TEXT)
def tokens_suit_inherited_script(tokens: Field, *, stack: Stack) -> Problem | None:
    """If this node group requires IMDSv2 tokens and its cluster does not, the user data it inherits sends them."""
    if tokens.raw != "required" or tokens.resource.inputs.get("userData") is not None:
        return None
    cluster = cluster_of(stack, tokens.resource)
    if cluster is None or Field.root(cluster)["instanceMetadataOptions"]["httpTokens"].raw == "required":
        return None
    inherited = Field.root(cluster)["userData"]
    if place := boot_data(inherited).request_without_token:
        message = (
            f"{{path}} is {{value}}, but the inherited {{script.path}} asks for metadata without a token on {place}."
        )
        return Problem(tokens, message, script=inherited)
    return None
