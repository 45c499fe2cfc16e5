"""spot-policy rules"""

import argparse
import json

from policypack.catalogue.additions import additions_to
from policypack.catalogue.describe import rule_data
from policypack.cli.console import EXIT_CLEAN, show
from policypack.cli.options import add_config, add_listing_format, add_stack
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.model.release import unknown_release
from policypack.policy.config.load import command_config
from policypack.policy.config.settings import Settings, settings_for
from policypack.support.errors import InputError
from policypack.support.text import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_stack(parser, "show the levels for this stack")
    parser.add_argument(
        "--new-since", metavar="RELEASE", help="list only the rules that later releases added, or that find more"
    )
    add_listing_format(parser)


def run(options: argparse.Namespace) -> int:
    settings = settings_for(command_config(options.config), options.stack)
    rules = settings.rules
    if options.new_since is not None:
        _show_new(settings, options.new_since, as_json=options.format == "json")
    elif options.format == "json":
        show(json.dumps({"rules": [rule_data(active, PULUMI) for active in rules]}, indent=2) + "\n")
    else:
        rows = [(rule.id, rule.category, rule.severity, level, rule.summary) for rule, level, _ in rules]
        show(table([("RULE", "CATEGORY", "SEVERITY", "LEVEL", "SUMMARY"), *rows]))
    return EXIT_CLEAN


def _show_new(settings: Settings, release: str, *, as_json: bool) -> None:
    if cause := unknown_release(release):
        raise InputError(f"--new-since: {cause}")
    changed = [(active, new) for active in settings.rules if any(new := additions_to(active.rule, release))]
    if as_json:
        listed = [rule_data(active, PULUMI) | {"new": new._asdict()} for active, new in changed]
        show(json.dumps({"rules": listed}, indent=2) + "\n")
    elif changed:
        rows = [
            (each.rule.id, str(new), settings.unheld(each).level, each.rule.summary)
            for each, new in sorted(changed, key=lambda pair: not pair[1].rule)
        ]
        show(table([("RULE", "NEW", "LEVEL WITHOUT A PIN", "SUMMARY"), *rows]))
    else:
        show(f"Nothing is new since {release}.\n")
