"""spot-policy explain"""

import argparse

from policypack.catalogue.describe import rule_markdown
from policypack.cli.console import EXIT_CLEAN, show
from policypack.cli.options import add_config
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.policy.config.custom_rules import unknown_rule
from policypack.policy.config.load import command_config
from policypack.support.errors import InputError
from policypack.support.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", metavar="RULE", help="a rule's id")
    add_config(parser)


def run(options: argparse.Namespace) -> int:
    rules = command_config(options.config).rules
    if options.rule not in rules:
        raise InputError(unknown_rule(options.rule, rules))
    show("\n".join(map(printable, rule_markdown(rules[options.rule], "#", PULUMI).split("\n"))))
    return EXIT_CLEAN
