"""spot-policy waive"""

import argparse
import os
from pathlib import Path

from policypack.cli.console import EXIT_CLEAN, show, show_warning
from policypack.cli.options import add_config
from policypack.policy.config.add_waiver import add_waiver
from policypack.policy.config.load import CONFIG_VARIABLE, command_config, nearest_config
from policypack.support.files import locked_for_update
from policypack.support.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", metavar="RULE", help="a rule's id")
    parser.add_argument("resource", metavar="RESOURCE", help="a glob on the resource's name, URN or Terraform address")
    parser.add_argument("--reason", metavar="TEXT", required=True, help="why the finding is accepted")
    parser.add_argument("--expires", metavar="DATE", help="the last day on which it applies, as YYYY-MM-DD")
    parser.add_argument("--stack", metavar="GLOB", help="only in STACK, PROJECT/STACK or ORG/PROJECT/STACK")
    parser.add_argument("--path", metavar="PATH", help="only findings at or under this input")
    parser.add_argument("--owner", metavar="WHO", help="the person or team that answers for it")
    add_config(parser)


def run(options: argparse.Namespace) -> int:
    named = options.config or os.environ.get(CONFIG_VARIABLE)
    file = Path(named) if named else nearest_config(Path())
    keys = ("rule", "resource", "stack", "path", "reason", "owner", "expires")
    entry = {key: value for key in keys if (value := getattr(options, key)) is not None}
    with locked_for_update(file):
        # Mistakes that are there already get their own lines, and are not blamed on the waiver.
        before = command_config(named) if not named or os.path.lexists(file) else None
        waiver, is_new = add_waiver(file, entry, before.waivers if before else [])
    show(printable(f"Added {waiver}." if is_new else f"Nothing to add: there is {waiver}.") + "\n")
    if before and before.ignore_waivers:
        show_warning("it has no effect while the config has ignore_waivers")
    return EXIT_CLEAN
