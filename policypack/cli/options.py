"""Options that several commands share."""

import argparse

from policypack.model.identity import StackName


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="default: $SPOT_POLICY_CONFIG, else ./spot-policy.yaml")


def add_stack(parser: argparse.ArgumentParser, purpose: str) -> None:
    help_text = f"{purpose}: STACK, PROJECT/STACK or ORG/PROJECT/STACK"
    parser.add_argument("--stack", metavar="NAME", type=_stack_name, default=StackName(), help=help_text)


def add_listing_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text")


def _stack_name(written: str) -> StackName:
    try:
        return StackName.parse(written)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
