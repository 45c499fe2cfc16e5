"""What is sent to a run and what comes back, as JSON."""

from __future__ import annotations

from typing import Any, TypedDict


class Answer(TypedDict):
    function: str
    arguments: dict[str, Any]
    result: dict[str, Any]


class Request(TypedDict):
    organization: str | None
    project: str
    stack: str | None
    root: str
    config: dict[str, Any] | None
    """As Pulumi writes values. None leaves the config as the calling test has set it."""
    varying_config: list[str]
    """Keys that some stack sets, when no stack was named."""
    has_environment: bool
    answers: list[Answer]
    secrets: list[Any]
    placeholder: str
    """The text that an unknown turns into when the program formats it."""


class Built(TypedDict):
    urn: str
    type: str
    inputs: dict[str, Any]
    dependencies: dict[str, list[str]]
    ignore_changes: list[str]
    default_provider_version: str
    file: str | None
    line: int | None


class Failure(TypedDict):
    cause: str
    file: str | None
    line: int | None


class Outcome(TypedDict):
    resources: list[Built]
    remote_components: list[str]
    formatted: list[str]
    """How to supply each unknown that was turned into text."""
    formatted_outputs: list[tuple[str | None, int | None]]
    read_config: bool
    failure: Failure | None
