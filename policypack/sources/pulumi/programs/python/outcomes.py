"""Turns the outcome of a mocked run into a source, with nothing in it that was made from an unknown."""

from collections.abc import Callable
from typing import Any

from policypack.content.credentials import holds_credential
from policypack.dialects.pulumi.wire import UNKNOWN_TEXT
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.snapshot import is_spot_type
from policypack.sources.places import shown_path
from policypack.sources.pulumi.program import note_unseen_component, program_resource
from policypack.sources.pulumi.programs.python.mocked.messages import Built, Failure, Outcome
from policypack.support.errors import InputError

# They differ in length and at both ends, so that a slice, hash or encoding of one differs from that of the other.
_PLACEHOLDER, _OTHER_PLACEHOLDER = "spotpolicyunknown", "x9-not-known-to-spot-policy-2"
_LONGEST_CAUSE = 4000


def read_run(source: Source, run: Callable[[str], Outcome]) -> Outcome:
    """Fills in the source. `run` takes the text that unknowns turn into, and is called again if any did."""
    outcome = run(_PLACEHOLDER)
    built, failure = _by_urn(outcome, _PLACEHOLDER), outcome["failure"]
    others = built
    if outcome["formatted"] and built:
        others = _by_urn(run(_OTHER_PLACEHOLDER), _OTHER_PLACEHOLDER)
        if built.keys() != others.keys() and not failure:
            cause = f"to know which resources it builds, the program needs {outcome['formatted'][0]}"
            failure = Failure(cause=cause, file=None, line=None)
    for urn, each in sorted(built.items(), key=lambda item: (item[1]["file"] or "", item[1]["line"] or 0, item[0])):
        if urn in others:
            source.resources.append(
                program_resource(
                    urn,
                    each["type"],
                    _agreed_inputs(each["inputs"], others[urn]["inputs"]),
                    ignore_changes=tuple(each["ignore_changes"]),
                    dependencies={
                        key: [_named(u, _PLACEHOLDER) for u in urns] for key, urns in each["dependencies"].items()
                    },
                    origin=Span(shown_path(each["file"]), each["line"]) if each["file"] else None,
                )
            )
    for token in outcome["remote_components"]:
        note_unseen_component(source, token)
    source.warnings += (
        f"{f'{shown_path(file)}:{line}' if file else source.name}: an Output is formatted as text, which gives "
        "an error message in place of its value; use apply or Output.format"
        for file, line in outcome["formatted_outputs"]
    )
    if failure:
        place = shown_path(failure["file"]) if failure["file"] else source.name
        source.error = InputError(safe_cause(failure["cause"]), place, failure["line"])
    return outcome


def safe_cause(cause: str) -> str:
    """Up to the first line that holds a credential, which may go on for more lines."""
    kept: list[str] = []
    for line in cause[:_LONGEST_CAUSE].split("\n"):
        if holds_credential(line):
            return "\n".join((*kept, "the program's error holds a credential, so the rest of it is left out"))
        kept.append(line)
    return "\n".join(kept)


def _named(urn: str, placeholder: str) -> str:
    return urn.replace(placeholder, "[unknown]")


def _by_urn(outcome: Outcome, placeholder: str) -> dict[str, Built]:
    return {_named(each["urn"], placeholder): each for each in outcome["resources"] if is_spot_type(each["type"])}


def _agreed_inputs(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    return {key: _agreed(first.get(key), second.get(key)) for key in sorted(first | second)}


def _agreed(first: Any, second: Any) -> Any:
    """Whatever differs between the runs was made from an unknown."""
    if isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys():
        return _agreed_inputs(first, second)
    if isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        return list(map(_agreed, first, second))
    is_made_up = first != second or (isinstance(first, str) and _PLACEHOLDER in first.lower())
    return UNKNOWN_TEXT if is_made_up else first
