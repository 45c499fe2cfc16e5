"""spot-policy config"""

import argparse
import json

from policypack.cli.console import EXIT_CLEAN, show, show_warning
from policypack.cli.options import add_config, add_listing_format, add_stack
from policypack.model.identity import StackName
from policypack.policy.config.load import command_config
from policypack.policy.config.model import Config, Setting
from policypack.policy.config.settings import settings_for, unapplied_entries
from policypack.policy.waivers import state_of
from policypack.support.dates import utc_today
from policypack.support.text import printable, table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_stack(parser, "the stack to show")
    add_listing_format(parser)


def run(options: argparse.Namespace) -> int:
    config = command_config(options.config)
    settings = _in_effect(config, options.stack)
    if options.format == "json":
        listed = [{"key": key, **setting._asdict()} for key, setting in settings]
        named = {"config": config.file and str(config.file), "stack": str(options.stack) or None}
        show(json.dumps({**named, "settings": listed}, indent=2) + "\n")
    else:
        rows = [
            (key, value if isinstance(value, str) else json.dumps(value), origin) for key, (value, origin) in settings
        ]
        show(printable(f"Settings for {str(options.stack) or 'no stack in particular'}, from {config.name}") + "\n\n")
        show(table([("SETTING", "VALUE", "FROM"), *rows]))
    for warning in unapplied_entries(config, options.stack):
        show_warning(warning)
    return EXIT_CLEAN


def _in_effect(config: Config, stack: StackName) -> list[tuple[str, Setting]]:
    settings = settings_for(config, stack)
    listed = [("profile", settings.profile), ("on_unknown", settings.on_unknown)]
    others = {
        "rules_as_of": config.rules_as_of,
        "locked": config.locked,
        "ignore_waivers": config.ignore_waivers,
        "baseline": config.baseline and str(config.baseline),
        "show_baselined": config.show_baselined,
        "not_waivable": sorted(config.not_waivable),
    }
    listed += [(key, Setting(value, config.origins.get(key, "default"))) for key, value in others.items()]
    for rule_id, level in settings.levels.items():
        listed.append((f"rules.{rule_id}", level))
        listed += [(f"rules.{rule_id}.{name}", setting) for name, setting in settings.parameters[rule_id].items()]
    for waiver in config.waivers:
        if waiver.stack is None or waiver.stack.matches(stack):
            value = f"{waiver.resource} ({state_of(waiver, utc_today())})"
            listed.append((f"waivers.{waiver.rule}", Setting(value, f"{waiver.file}:{waiver.line}")))
    return listed
