"""spot-policy explain"""

import argparse

from policypack.cli.console import EXIT_CLEAN, show
from policypack.cli.options import add_config
from policypack.config.custom_rules import unknown_rule
from policypack.config.load import command_config
from policypack.describe import rule_markdown
from policypack.errors import InputError
from policypack.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", metavar="RULE", help="a rule's id")
    add_config(parser)


def run(options: argparse.Namespace) -> int:
    rules = command_config(options.config).rules
    if options.rule not in rules:
        raise InputError(unknown_rule(options.rule, rules))
    show("\n".join(map(printable, rule_markdown(rules[options.rule], "#").split("\n"))))
    return EXIT_CLEAN
