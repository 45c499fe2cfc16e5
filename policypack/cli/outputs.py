"""The options that say which reports to write, and the writing of them."""

import argparse
import importlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from policypack.cli.console import show
from policypack.policy.audit import Audit
from policypack.policy.config.load import command_config
from policypack.support.errors import InputError, file_errors
from policypack.support.files import write_file

FORMATS = ("text", "json", "sarif", "junit", "markdown", "html", "github")

# Programs, their settings, configs and rules. No report is one of these.
_INPUT_SUFFIXES = (".yaml", ".yml", ".py")


class _Report(NamedTuple):
    format: str
    file: Path | None


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    # Both go into one list, which keeps their order.
    parser.add_argument(
        "--format",
        dest="reports",
        action="append",
        choices=FORMATS,
        help="default: text; repeat it for several reports",
    )
    parser.add_argument(
        "--output",
        dest="reports",
        action="append",
        metavar="FILE",
        type=Path,
        help="where the --format before it goes (default: standard output)",
    )


def write_reports(audit: Audit, options: argparse.Namespace) -> None:
    reports = _paired(options.reports or [])
    _protect_inputs([report.file for report in reports if report.file], audit, options)
    # Files first: a reader of standard output that stops early must not cost them.
    for report in sorted(reports, key=lambda report: report.file is None):
        module = importlib.import_module(f"policypack.reports.{report.format}")
        text = module.render(audit, **_settings(report, options))
        if report.file:
            write_file(report.file, text)
        else:
            show(text)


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


def _protect_inputs(files: list[Path], audit: Audit, options: argparse.Namespace) -> None:
    for file in files:
        with file_errors(file, "written"):
            exists = file.is_file()
        if exists and (file.suffix in _INPUT_SUFFIXES or os.path.realpath(file) in _real_paths(audit, options)):
            raise InputError("is an input, and was left as it is. Give --output another file", file)


def _real_paths(audit: Audit, options: argparse.Namespace) -> Iterator[str]:
    """Of every file that this run may have read."""
    files: list[Any] = [audit.config, *(error.file for error in audit.errors), *options.paths]
    files += (value for value in vars(options).values() if isinstance(value, Path))
    files += {stack.source for stack in audit.stacks} | {f.origin.file for f in audit.findings if f.origin}
    if audit.config and Path(audit.config).is_file():
        files.append(command_config(audit.config).baseline)
    return (os.path.realpath(file) for file in files if file and "\0" not in str(file))


def _settings(report: _Report, options: argparse.Namespace) -> dict[str, Any]:
    if report.format == "junit":
        return {"warnings_fail": options.fail_on == "advisory"}
    if report.format == "text" and not report.file and sys.stdout.isatty():
        import shutil

        colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return {"colour": colour, "width": shutil.get_terminal_size().columns}
    return {}
