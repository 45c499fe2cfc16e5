"""What is sent to a run and what comes back, as JSON."""

from __future__ import annotations

from typing import Any, TypedDict


class Answer(TypedDict):
    function: str
    arguments: dict[str, Any]
    result: dict[str, Any]


class Program(TypedDict):
    """What is the same in every run of one program for one stack."""

    organization: str | None
    project: str
    stack: str | None
    root: str
    config: dict[str, Any] | None
    """As Pulumi writes values. None leaves the config as the calling test has set it."""
    varying_config: list[str]
    """Keys that some stack sets, when no stack was named."""
    has_environment: bool
    neighbour_types: list[str]
    """The tokens of other providers whose resources are recorded."""
    answers: list[Answer]
    has_secrets: bool
    """Whether the config or the answers hold a secret in plain text."""


class Variation(TypedDict):
    """What differs between those runs."""

    placeholder: str
    """The text that an unknown turns into when the program formats it."""
    reversed_guesses: list[str]
    """The keys of the guesses that are to go the less likely way."""
    runs_callbacks: bool
    """Whether a callback of `apply` is run on an unknown."""


class Built(TypedDict):
    urn: str
    type: str
    inputs: dict[str, Any]
    unknown_texts: list[tuple[list[str | int], str]]
    """The path of each unknown input that a callback gave a text for, and that text."""
    dependencies: dict[str, list[str]]
    ignore_changes: list[str]
    aliases: list[str]
    replace_on_changes: list[str]
    delete_before_replace: bool
    retain_on_delete: bool
    default_provider_version: str
    in_callback: bool
    file: str | None
    line: int | None
    callers: list[tuple[str, int]]
    """The user's other frames, innermost first."""


class Failure(TypedDict):
    cause: str
    file: str | None
    line: int | None
    is_deliberate: bool
    """The program itself raised the error, or exited."""


class Gap(TypedDict):
    reason: str
    fix: str
    file: str | None
    line: int | None


class Outcome(TypedDict):
    resources: list[Built]
    remote_components: list[tuple[str, str | None, int | None]]
    """The type, file and line of each."""
    gaps: list[Gap]
    guesses: dict[str, Gap]
    """Each test of an unknown that got a made-up answer, in order, with the gap that it is if the answer matters."""
    formatted: list[str]
    """How to supply each unknown that was turned into text outside a callback."""
    formatted_outputs: list[tuple[str | None, int | None]]
    ran_callbacks: bool
    read_config: bool
    failure: Failure | None
