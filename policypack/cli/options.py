"""Options that several commands share."""

import argparse

from policypack.model.identity import StackName
from policypack.model.stack_pattern import StackPattern


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        metavar="FILE",
        help="the config file; default: $SPOT_POLICY_CONFIG, else the nearest spot-policy.yaml in the repository",
    )


def add_stack(parser: argparse.ArgumentParser, purpose: str) -> None:
    help_text = f"{purpose}: STACK, PROJECT/STACK or ORG/PROJECT/STACK"
    parser.add_argument("--stack", metavar="NAME", type=_stack_name, default=StackName(), help=help_text)


def add_stack_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--stack",
        metavar="GLOB",
        type=_stack_pattern,
        action="append",
        default=[],
        help="check programs in these stacks only, as STACK, PROJECT/STACK or ORG/PROJECT/STACK; may be repeated "
        "(default: every stack that has a Pulumi.STACK.yaml)",
    )


def add_listing_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text")


def _stack_name(written: str) -> StackName:
    try:
        return StackName.parse(written)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _stack_pattern(written: str) -> StackPattern:
    return StackPattern.parse(str(_stack_name(written)))
