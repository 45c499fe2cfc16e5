"""Turns the runs of a program into a source, with nothing in it that was made from an unknown.

A program that lacks no value is run once. Otherwise it is run again with other text for its unknowns, and with the
other answer to each test of one. An input that differs between the runs is unknown.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from policypack.content.credentials import holds_credential
from policypack.model.input_path import InputPath
from policypack.model.resource import Lifecycle
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.neighbours import is_worth_reading
from policypack.provider.snapshot import is_spot_type
from policypack.sources.places import shown_path
from policypack.sources.pulumi.program import note_unseen_component, program_resource
from policypack.sources.pulumi.programs.known_parts import (
    OTHER_PLACEHOLDER,
    PLACEHOLDER,
    agreed,
    covers,
    known_parts,
)
from policypack.sources.pulumi.programs.messages import Built, Failure, Gap, Outcome, Variation
from policypack.support.errors import InputError

Run = Callable[[Variation], Outcome]

MAX_BRANCH_RUNS = 8
_LONGEST_CAUSE = 4000


@dataclass
class _Candidate:
    """A resource of the first run, with the inputs on which all runs so far agree."""

    built: Built
    inputs: dict[str, Any]
    texts: dict[InputPath, str] = field(default_factory=dict)


def read_run(source: Source, run: Run) -> Outcome:
    """Fills in the source, and returns the outcome of the first run."""
    variation = Variation(placeholder=PLACEHOLDER, reversed_guesses=[], runs_callbacks=True)
    outcome = run(variation)
    if outcome["failure"] and outcome["ran_callbacks"]:  # A made-up value may be why.
        variation["runs_callbacks"] = False
        outcome = run(variation)
    candidates = _without_made_up_text(outcome, lambda: run(variation | {"placeholder": OTHER_PLACEHOLDER}))
    if not outcome["failure"]:
        _try_other_branches(outcome, candidates, lambda keys: run(variation | {"reversed_guesses": keys}))
    for urn, each in candidates.items():
        built = each.built
        source.resources.append(
            program_resource(
                urn,
                built["type"],
                each.inputs,
                known_parts=each.texts or None,
                ignore_changes=tuple(built["ignore_changes"]),
                dependencies={key: list(map(_named, urns)) for key, urns in built["dependencies"].items()},
                origin=Span(shown_path(built["file"]), built["line"]) if built["file"] else None,
                callers=_callers(built),
                aliases=tuple(map(_named, built["aliases"])),
                lifecycle=Lifecycle(
                    tuple(built["replace_on_changes"]), built["delete_before_replace"], built["retain_on_delete"]
                ),
            )
        )
    _report(source, outcome)
    return outcome


def _callers(built: Built) -> tuple[Span, ...]:
    """Only the calls from one file into another."""
    places = pairwise([(built["file"], 0), *built["callers"]])
    return tuple(Span(shown_path(outer[0]), outer[1]) for inner, outer in places if outer[0] and outer[0] != inner[0])


def _without_made_up_text(outcome: Outcome, run_again: Callable[[], Outcome]) -> dict[str, _Candidate]:
    first = second = _by_urn(outcome)
    is_affected = (b["in_callback"] or b["unknown_texts"] or PLACEHOLDER in str(b["inputs"]) for b in first.values())
    if any(is_spot_type(built["type"]) for built in first.values()) and (outcome["formatted"] or any(is_affected)):
        second = _by_urn(run_again())
    candidates = {}
    for urn, built in first.items():
        if other := second.get(urn):
            others = {tuple(path): text for path, text in other["unknown_texts"]}
            texts = {tuple(p): known_parts(text, others.get(tuple(p), "")) for p, text in built["unknown_texts"]}
            candidates[urn] = _Candidate(built, agreed(built["inputs"], other["inputs"], texts), texts)
    for urn in sorted(first.keys() ^ second.keys()):
        built = first.get(urn) or second[urn]
        is_listed = any((gap["file"], gap["line"]) == (built["file"], built["line"]) for gap in outcome["gaps"])
        if is_listed or not is_spot_type(built["type"]):
            continue
        if outcome["formatted"] and not built["in_callback"]:
            cause = f"to know which resources it builds, the program needs {outcome['formatted'][0]}"
            outcome["failure"] = outcome["failure"] or Failure(cause=cause, file=None, line=None, is_deliberate=False)
        else:
            reason = "the name of this resource is made from an output, so it went unchecked"
            fix = "give it a fixed name, or check a preview of the deployed stack"
            outcome["gaps"].append(Gap(reason=reason, fix=fix, file=built["file"], line=built["line"]))
    return candidates


def _try_other_branches(
    outcome: Outcome, candidates: dict[str, _Candidate], run: Callable[[list[str]], Outcome]
) -> None:
    """A guess is a gap if the other answer builds something else, or if there is no run left to find that out."""
    first = _by_urn(outcome)
    waiting = [([key], gap) for key, gap in outcome["guesses"].items()]
    for count, (keys, gap) in enumerate(waiting):
        try:
            other = run(keys) if count < MAX_BRANCH_RUNS else None
        except InputError:
            other = None
        if other and other["failure"] and other["failure"]["is_deliberate"]:
            continue  # The program refuses that case, so nothing is deployed from it.
        if other is None or other["failure"] or _builds_more(other, outcome):
            outcome["gaps"].append(gap)
        if other is None:
            continue
        for urn, built in _by_urn(other).items():
            if urn in candidates and not covers(first[urn]["inputs"], built["inputs"]):
                candidates[urn].inputs = agreed(candidates[urn].inputs, built["inputs"], {})
        # Each combination is tried once: only the guesses after the last reversed one are added.
        order = list(other["guesses"])
        later = order[order.index(keys[-1]) + 1 :] if keys[-1] in order else order
        waiting += (([*keys, key], other["guesses"][key]) for key in later if key not in keys)


def _builds_more(other: Outcome, outcome: Outcome) -> bool:
    """Whether the other run has anything that the first has not."""
    first = _by_urn(outcome)
    checked = {urn: built for urn, built in _by_urn(other).items() if is_spot_type(built["type"])}
    return (
        any(urn not in first or not covers(first[urn]["inputs"], built["inputs"]) for urn, built in checked.items())
        or any(gap not in outcome["gaps"] for gap in other["gaps"])
        or any(each not in outcome["remote_components"] for each in other["remote_components"])
    )


def _report(source: Source, outcome: Outcome) -> None:
    for token, file, line in sorted(outcome["remote_components"], key=str):
        note_unseen_component(source, token, file=file and shown_path(file), line=line)
    for gap in sorted(outcome["gaps"], key=lambda gap: (gap["file"] or "", gap["line"] or 0)):
        file = gap["file"] and shown_path(gap["file"])
        source.add_gap(_named(gap["reason"]), _named(gap["fix"]), file=file, line=gap["line"])
    source.warnings += (
        f"{f'{shown_path(file)}:{line}' if file else source.name}: an Output is formatted as text, which gives "
        "an error message in place of its value; use apply or Output.format"
        for file, line in outcome["formatted_outputs"]
    )
    if failure := outcome["failure"]:
        place = shown_path(failure["file"]) if failure["file"] else source.name
        source.error = InputError(safe_cause(failure["cause"]), place, failure["line"])


def safe_cause(cause: str) -> str:
    """Up to the first line that holds a credential, which may go on for more lines."""
    kept: list[str] = []
    for line in cause[:_LONGEST_CAUSE].split("\n"):
        if holds_credential(line):
            return "\n".join((*kept, "the program's error holds a credential, so the rest of it is left out"))
        kept.append(line)
    return "\n".join(kept)


def _named(text: str) -> str:
    return text.replace(PLACEHOLDER, "[unknown]").replace(OTHER_PLACEHOLDER, "[unknown]")


def _by_urn(outcome: Outcome) -> dict[str, Built]:
    """In the order of the source code. Resources whose names differ only in an unknown are numbered."""

    def order(built: Built) -> tuple[str, int, str, str]:
        inputs = json.dumps(built["inputs"], sort_keys=True)
        return built["file"] or "", built["line"] or 0, _named(built["urn"]), _named(inputs)

    found: dict[str, Built] = {}
    counts: dict[str, int] = {}
    for built in sorted((each for each in outcome["resources"] if is_worth_reading(each["type"])), key=order):
        urn = _named(built["urn"])
        counts[urn] = counts.get(urn, 0) + 1
        found[urn if counts[urn] == 1 else f"{urn} ({counts[urn]})"] = built
    return found
