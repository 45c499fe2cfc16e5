"""spot-policy rules"""

import argparse
import json

from policypack.catalogue.describe import rule_data
from policypack.cli.console import EXIT_CLEAN, show
from policypack.cli.options import add_config, add_listing_format, add_stack
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.policy.config.load import command_config
from policypack.policy.config.settings import settings_for
from policypack.support.text import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_stack(parser, "show the levels for this stack")
    add_listing_format(parser)


def run(options: argparse.Namespace) -> int:
    rules = settings_for(command_config(options.config), options.stack).rules
    if options.format == "json":
        show(json.dumps({"rules": [rule_data(active, PULUMI) for active in rules]}, indent=2) + "\n")
    else:
        rows = [(rule.id, rule.category, rule.severity, level, rule.summary) for rule, level, _ in rules]
        show(table([("RULE", "CATEGORY", "SEVERITY", "LEVEL", "SUMMARY"), *rows]))
    return EXIT_CLEAN
