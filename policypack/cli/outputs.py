"""The options that say which reports to write, and the writing of them."""

import argparse
import importlib
from pathlib import Path

from policypack.audit import Audit
from policypack.cli.console import show
from policypack.files import write_file

FORMATS = ("text", "json")


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument("--output", metavar="FILE", type=Path, help="default: standard output")


def write_reports(audit: Audit, options: argparse.Namespace) -> None:
    report = importlib.import_module(f"policypack.reports.{options.format}").render(audit)
    if options.output:
        write_file(options.output, report)
    else:
        show(report)
