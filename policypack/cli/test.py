"""spot-policy test"""

import argparse
from pathlib import Path

from policypack.catalogue.rule import ActiveRule, Rule
from policypack.cli.console import EXIT_BLOCKED, EXIT_CLEAN, EXIT_UNREADABLE, show, show_error
from policypack.cli.options import add_config
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.policy.config.custom_rules import add_custom_rules, problems_in, rule_files
from policypack.policy.config.load import command_config
from policypack.policy.examples import ExampleRunner
from policypack.support.errors import InputError
from policypack.support.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="*", type=Path, help="rule files or folders (default: the config's custom_rules)"
    )
    add_config(parser)


def run(options: argparse.Namespace) -> int:
    rules = _rules(options)
    if problems := [problem for rule in rules for problem in problems_in(ActiveRule(rule, "mandatory", rule.defaults))]:
        for problem in problems:
            show_error(problem.error)
        return EXIT_UNREADABLE
    results = [result for rule in rules for result in ExampleRunner(PULUMI).results(rule)]
    failures = [result for result in results if result]
    show("".join(f"{printable(str(failure))}\n" for failure in failures))
    show(f"{len(results) - len(failures)} passed, {len(failures)} failed\n")
    return EXIT_BLOCKED if failures else EXIT_CLEAN


def _rules(options: argparse.Namespace) -> list[Rule]:
    config = command_config(options.config)
    if not options.paths:
        if not config.custom_rules:
            raise InputError(f"there is nothing to test: no custom_rules in {config.name}, and no PATH")
        return config.custom_rules
    files = []
    for path in options.paths:
        if not (found := rule_files(path)):
            raise InputError("there is no rule file here", path)
        files += found
    add_custom_rules(config.rules, files)
    wanted = {file.resolve() for file in files}
    return [rule for rule in config.rules.values() if rule.document.file.resolve() in wanted]
