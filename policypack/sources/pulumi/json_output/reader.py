"""Tells which of Pulumi's documents a text is, and reads it."""

import msgspec

from policypack.model.source import Source
from policypack.sources.pulumi.json_output.console_lines import is_event_stream, split_console_lines
from policypack.sources.pulumi.json_output.documents import (
    NOTHING,
    Deployment,
    Diagnostic,
    Document,
    Event,
    Prelude,
)
from policypack.sources.pulumi.json_output.preview import first_line, read_preview, with_default_provider
from policypack.sources.pulumi.json_output.states import read_deployment
from policypack.support.errors import InputError
from policypack.support.jsonfile import TOO_DEEP, decode_json

_NOT_PULUMI = "is not the output of `pulumi preview --json` or `pulumi stack export`"


class NotPulumiOutput(InputError):
    """Valid JSON of another kind, which a search of a folder passes over."""


def read_pulumi_json(text: str, name: str) -> Source:
    text, console_lines = split_console_lines(text)
    try:
        source = _read_stream(text, name) if is_event_stream(text) else _read_document(text, name)
    except msgspec.ValidationError as error:
        # Whatever speaks of URNs was meant to be Pulumi's, so a folder search must not pass over it.
        kind = InputError if "urn:pulumi:" in text else NotPulumiOutput
        raise kind(f"{_NOT_PULUMI}: {error}", name) from None
    except RecursionError:
        raise InputError(TOO_DEEP, name) from None
    if not source.error and (said := next((line for line in console_lines if line.startswith("error:")), None)):
        source.error = InputError(f"Pulumi reported an error, so resources may be missing{first_line(said)}", name)
    return source


def _read_document(text: str, name: str) -> Source:
    document = decode_json(text, Document, name)
    if document.deployment and (document.deployment.resources is not None or document.deployment.manifest != NOTHING):
        return read_deployment(name, document.deployment)
    if document.checkpoint and (document.checkpoint.latest or document.checkpoint.stack):
        return read_deployment(name, document.checkpoint.latest or Deployment())
    errors = [diagnostic for diagnostic in document.diagnostics or () if diagnostic.severity == "error"]
    if not (document.steps or errors or document.change_summary is not None):
        raise NotPulumiOutput(_NOT_PULUMI, name)
    steps = with_default_provider(document.steps or [], document)
    return read_preview(name, steps, errors, document.change_summary, streamed=False)


def _read_stream(text: str, name: str) -> Source:
    lines = enumerate(text.split("\n"), 1)
    events = [decode_json(line, Event, name, number) for number, line in lines if line.strip()]
    steps = [event.resource_pre_event.metadata for event in events if event.resource_pre_event]
    errors = [said for event in events if (said := event.diagnostic_event) and said.severity == "error"]
    summary = next((event.summary_event for event in events if event.summary_event), None)
    if summary is None and not errors:
        raise InputError("is cut off: the preview's events end before its summary", name)
    if summary and summary.result not in ("", "succeeded"):
        errors.append(Diagnostic(message=f"its result is {summary.result}"))
    steps = with_default_provider(steps, events[0].prelude_event or Prelude())
    return read_preview(name, steps, errors, summary.resource_changes if summary else None, streamed=True)
