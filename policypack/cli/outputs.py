"""The options that say which reports to write, and the writing of them."""

import argparse
import importlib
import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from policypack.cli.console import shares_one_stream, show
from policypack.cli.protection import protect_inputs
from policypack.policy.audit import Audit
from policypack.support.errors import InputError
from policypack.support.files import write_file

FORMATS = ("text", "json", "sarif", "junit", "markdown", "html", "github")


class _Report(NamedTuple):
    format: str
    file: Path | None


_TERMINAL_REPORT = _Report("text", None)


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    # Both go into one list, which keeps their order.
    parser.add_argument(
        "--format",
        dest="reports",
        action="append",
        choices=FORMATS,
        help="the kind of report (default: text); repeat it for several",
    )
    parser.add_argument(
        "--output",
        dest="reports",
        action="append",
        metavar="FILE",
        type=Path,
        help="write the --format before it to this file (default: standard output)",
    )
    parser.add_argument(
        "--no-suppressed",
        action="store_true",
        help="leave waived and baselined findings out of SARIF, as GitHub would open an alert for each",
    )


def write_reports(audit: Audit, options: argparse.Namespace) -> bool:
    """Returns whether a report has shown the gaps in the very place where warnings go, such as one terminal."""
    reports = _paired(options.reports or [])
    protect_inputs([report.file for report in reports if report.file], audit, options)
    if audit.errors and not audit.stacks:  # The errors say all that there is to say.
        reports = [report for report in reports if report != _TERMINAL_REPORT]
    # Files first: a reader of standard output that stops early must not cost them.
    for report in sorted(reports, key=lambda report: report.file is None):
        module = importlib.import_module(f"policypack.reports.{report.format}")
        text = module.render(audit, **_settings(report, options))
        pieces = [text] if isinstance(text, str) else text
        if report.file:
            write_file(report.file, "".join(pieces))
        else:
            for piece in pieces:
                show(piece)
    return _TERMINAL_REPORT in reports and shares_one_stream()


def _paired(arguments: list[str | Path]) -> list[_Report]:
    formats = [argument for argument in arguments if isinstance(argument, str)]
    files = [argument for argument in arguments if isinstance(argument, Path)]
    if len(formats) <= 1 and len(files) <= 1:
        arguments = [*(formats or ["text"]), *files]
    reports: list[_Report] = []
    for argument in arguments:
        if isinstance(argument, str):
            reports.append(_Report(argument, None))
        elif reports and not reports[-1].file:
            reports[-1] = reports[-1]._replace(file=argument)
        else:
            raise InputError(f"--output {argument} has no --format of its own. Write --format F --output FILE for each")
    reports = [report._replace(file=None) if report.file == Path("-") else report for report in reports]
    taken: dict[str | None, str] = {}
    for name, file in reports:
        target = os.path.realpath(file) if file else None
        if target in taken:
            raise InputError(
                f"--format {taken[target]} and --format {name} would both go to {file or 'standard output'}. "
                "Follow each with an --output of its own"
            )
        taken[target] = name
    return reports


def _settings(report: _Report, options: argparse.Namespace) -> dict[str, Any]:
    if report.format == "sarif":
        return {"with_suppressed": not options.no_suppressed}
    if report.format == "junit":
        return {"warnings_fail": options.fail_on == "advisory", "gaps_fail": options.require_complete}
    if report.format == "text" and not report.file and sys.stdout and sys.stdout.isatty():
        import shutil

        colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return {"colour": colour, "width": shutil.get_terminal_size().columns}
    return {}
