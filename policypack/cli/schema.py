"""spot-policy schema"""

import argparse

from policypack.cli.console import EXIT_CLEAN, show
from policypack.cli.options import add_config
from policypack.policy.config.load import command_config
from policypack.policy.schemas import config_schema, rule_schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=("config", "rule"), help="which schema; config includes your custom rules")
    add_config(parser)


def run(options: argparse.Namespace) -> int:
    show(config_schema(command_config(options.config).rules.values()) if options.kind == "config" else rule_schema())
    return EXIT_CLEAN
